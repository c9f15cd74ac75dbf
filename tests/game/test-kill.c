/* kill -9 at random moments. Whenever it strikes, the data must be whole and no step be lost. */
#include "player.h"
#include "unlocked.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    KILLS = 10,
    IMPORT_ROWS = 3000,
};

/* Works for ever, and writes a byte to `pipe` for each step that it has completed. */
typedef void (*Work)(int pipe);

static void report_step(int pipe)
{
    g_assert_cmpint(write(pipe, ".", 1), ==, 1);
}

/* Kills the work some time after its first step, and returns how many it had reported. */
static int work_until_killed(Work work, gulong microseconds)
{
    int ends[2];
    g_assert_no_errno(pipe(ends));
    const pid_t child = fork();
    g_assert_cmpint(child, >=, 0);
    if (child == 0)
        work(ends[1]);
    close(ends[1]);

    char byte = 0;
    int steps = (int)read(ends[0], &byte, 1);
    g_usleep(microseconds);
    kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    g_assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    while (read(ends[0], &byte, 1) == 1)
        steps++;
    close(ends[0]);
    return steps;
}

/* The hero would fall in the end, so the run stops short and waits to be killed. */
static void play(int pipe)
{
    Game *game = player_game();
    Match *match = match_resume(game, RUN_QUICK, NULL);
    for (int turn = 0; turn < 10; turn++) {
        player_cast_answer(match);
        report_step(pipe);
    }
    pause();
}

static void start_run(guint64 seed)
{
    g_autoptr(Game) game = player_game();
    match_free(match_start(game, &(RunOptions){DIFFICULTY_NORMAL, SOURCE_LISTS}, seed, NULL));
    outsider_run("DELETE FROM unlocked");
}

static void test_play(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < KILLS; round++) {
        start_run(round);
        const int casts = work_until_killed(play, g_rand_int_range(random, 0, 15000));

        g_autoptr(Game) game = player_game();
        g_assert_true(game_check_store(game, NULL));
        g_autoptr(Match) match = match_resume(game, RUN_QUICK, NULL);
        const Tally *tally = &match_run(match)->tally;
        g_assert_true(tally->turns == casts || tally->turns == casts + 1);
        gint64 plays = 0;
        sql_integer(store_db(game_store(game, NULL)), "SELECT sum(times) FROM unlocked", &plays,
                    NULL);
        g_assert_cmpint(plays, ==, tally->words);
        player_cast_answer(match);
    }
}

static void import_and_undo(int pipe)
{
    Game *game = player_game();
    const WordFile *file = word_file_invented(IMPORT_ROWS);
    for (;;) {
        ChangeReport report;
        report_step(pipe);
        import_free(import_run(game, file, NULL, NULL, NULL, NULL));
        g_assert_true(game_back_up(game, NULL));
        g_assert_true(word_undo(game, LATEST_CHANGE, &report, NULL));
    }
}

static void test_import(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < KILLS; round++) {
        work_until_killed(import_and_undo, g_rand_int_range(random, 0, 100000));

        g_autoptr(Game) game = player_game();
        g_assert_true(game_check_store(game, NULL));
        const guint count = count_own_words(game);
        ChangeReport report = {0};
        g_assert_true(count == 0 || count == IMPORT_ROWS);
        g_assert_cmpint(word_undo(game, LATEST_CHANGE, &report, NULL), ==, count > 0);
        g_assert_cmpuint(count_own_words(game), ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/kill/play", test_play);
    g_test_add_func("/kill/import", test_import);
    return g_test_run();
}
