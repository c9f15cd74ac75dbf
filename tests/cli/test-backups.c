/* A player who uses only nanamoji-cli is never left without a good copy. */
#include "cli.h"
#include "fixtures.h"
#include "player.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define LIVE "nanamoji/player.db"

static const char *scratch(const char *name)
{
    char *path = g_build_filename(scratch_folder(), name, NULL);
    g_test_queue_free(path);
    return path;
}

/* The command with a file as its last argument. */
static const char *with(const char *command, const char *path)
{
    g_autofree char *quoted = g_shell_quote(path);
    char *line = g_strjoin(" ", command, quoted, NULL);
    g_test_queue_free(line);
    return line;
}

static void run(const char *arguments)
{
    json_object_unref(cli_json(arguments));
}

static void assert_says(const char *arguments, int status, const char *cause)
{
    g_auto(CliResult) result = cli_run(arguments);
    g_assert_cmpint(result.status, ==, status);
    if (status)
        g_assert_cmpstr(result.out, ==, "");
    if (!strstr(result.err, cause))
        g_error("%s said %s", arguments, result.err);
}

static void import_200(void)
{
    g_autoptr(WordFile) file = word_file_invented(200);
    g_autoptr(GString) text = g_string_new("reading\n");
    for (guint i = 0; i < file->rows->len; i++)
        g_string_append_printf(text, "%s\n", ((WordRow *)file->rows->pdata[i])->reading);
    g_auto(CliResult) result = cli_run_with_input("words import -", text->str);
    g_assert_cmpint(result.status, ==, 0);
}

static guint count_words(void)
{
    g_autoptr(Game) game = player_game();
    return count_own_words(game);
}

static void delete_file(const char *path)
{
    g_assert_no_errno(g_unlink(path));
}

static void leave_one_byte(const char *path)
{
    g_assert_no_errno(truncate(path, 1));
}

static void leave_no_bytes(const char *path)
{
    g_assert_no_errno(truncate(path, 0));
}

static void drop_my_words(G_GNUC_UNUSED const char *path)
{
    outsider_run("DROP TABLE my_words");
}

static void put_another_database(const char *path)
{
    leave_no_bytes(path);
    outsider_run("CREATE TABLE my_words (reading)");
}

typedef struct {
    const char *name;
    void (*befall)(const char *path);
} Mishap;

static GBytes *contents_or_none(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS) ? file_bytes(path) : g_bytes_new_static("none", 4);
}

static void test_loss(gconstpointer mishap)
{
    import_200();
    ((const Mishap *)mishap)->befall(scratch(LIVE));
    g_autoptr(GBytes) before = contents_or_none(scratch(LIVE));
    assert_says("words add ぽよりん", 1, "nanamoji-cli restore");
    assert_says("words export --mine", 1, "nanamoji-cli restore");
    assert_says(with("backup", scratch("copy.db")), 1, "nanamoji-cli restore");
    assert_says("judge ね______ こ_____", 0, "nanamoji-cli restore");
    assert_says("path", 0, "nanamoji-cli restore");
    g_autoptr(GBytes) after = contents_or_none(scratch(LIVE));
    g_assert_true(g_bytes_equal(before, after));

    run("restore");
    g_assert_cmpuint(count_words(), ==, 200);
}

/* The file of a listed backup, which must have so many words. */
static const char *listed(guint position, int own_words)
{
    g_autoptr(JsonObject) list = cli_json("restore --list");
    JsonObject *backup =
        json_array_get_object_element(json_object_get_array_member(list, "backups"), position);
    g_assert_cmpint(json_object_get_int_member(backup, "own_words"), ==, own_words);
    g_assert_cmpint(json_object_get_int_member(backup, "unlocked"), ==, 0);
    g_autoptr(GDateTime) made =
        g_date_time_new_from_iso8601(json_object_get_string_member(backup, "made"), NULL);
    g_assert_nonnull(made);
    char *file = g_strdup(json_object_get_string_member(backup, "file"));
    g_test_queue_free(file);
    return file;
}

static void test_going_back_and_forth(void)
{
    import_200();
    outsider_run("DELETE FROM my_words");
    run("words add ぽよりん");
    assert_says("restore", 1, "restore --list");
    listed(0, 1);
    const char *full = listed(1, 200);

    outsider_run("INSERT INTO my_words (reading) VALUES ('ぷにゃ')");
    g_autoptr(JsonObject) result = cli_json(with("restore", full));
    g_assert_cmpuint(count_words(), ==, 200);
    delete_file(scratch(LIVE));
    run("restore");
    g_assert_cmpuint(count_words(), ==, 200);
    run(with("restore", json_object_get_string_member(result, "kept")));
    g_assert_cmpuint(count_words(), ==, 2);
}

/* The manual has players write SQL through this command. */
static void test_path_backs_up(void)
{
    run("path");
    outsider_run("INSERT INTO my_words (reading) VALUES ('ぷにゃ')");
    run("path");
    outsider_run("DELETE FROM my_words");
    listed(0, 1);
}

static void test_fresh_start(void)
{
    import_200();
    delete_file(scratch(LIVE));
    assert_says("restore --fresh --list", 2, "only one");
    run("restore --fresh");
    run("words add ぽよりん");
    g_assert_cmpuint(count_words(), ==, 1);
    listed(2, 200);
}

static void test_moving_to_another_computer(void)
{
    const char *file = scratch("my words?#%20.db");
    assert_says(with("backup", file), 1, "no saved game");
    import_200();
    run(with("backup", file));
    g_assert_no_errno(g_rename(scratch("nanamoji"), scratch("left behind")));
    run(with("restore", file));
    g_assert_cmpuint(count_words(), ==, 200);

    /* The database itself serves as well, and reading it leaves nothing beside it. */
    run("words undo");
    run(with("restore", scratch("left behind/player.db")));
    g_assert_cmpuint(count_words(), ==, 200);
    g_assert_false(g_file_test(scratch("left behind/player.db-shm"), G_FILE_TEST_EXISTS));
}

static void test_backup_destroys_nothing(void)
{
    import_200();
    const char *essay = scratch("essay.txt");
    g_assert_true(g_file_set_contents(essay, "mine", -1, NULL));
    g_assert_no_errno(symlink(scratch(LIVE), scratch("link.db")));
    assert_says(with("backup", essay), 1, "--force");
    assert_says(with("backup --force", scratch("link.db")), 1, "saved game itself");
    assert_says(with("backup --force", scratch(LIVE "-journal")), 1, "saved game itself");
    assert_says(with("backup --force", listed(0, 200)), 1, "automatic backups");
    assert_says(with("backup --force", scratch("nanamoji")), 1, "not a plain file");
    assert_says(with("backup", scratch("nowhere/copy.db")), 1, "nowhere");
    g_autoptr(GBytes) kept = file_bytes(essay);
    g_assert_cmpuint(g_bytes_get_size(kept), ==, 4);

    run(with("backup --force", essay));
    run(with("restore", essay));
    g_assert_cmpuint(count_words(), ==, 200);
}

static void assert_altered_copy_is_refused(const char *script, const char *cause)
{
    const char *file = scratch("altered.db");
    run(with("backup --force", file));
    g_autoptr(sqlite3) db = sql_open(file, SQLITE_OPEN_READWRITE, NULL);
    g_assert_true(sql_script(db, script, NULL));
    assert_says(with("restore", file), 1, cause);
}

static void test_restore_refuses(void)
{
    import_200();
    g_assert_true(g_file_set_contents(scratch("empty.db"), "", 0, NULL));
    assert_says(with("restore", scratch("empty.db")), 1, "not a Nanamoji backup");
    assert_says(with("restore", fixture_path("typing.tsv")), 1, "not a Nanamoji backup");
    assert_says(with("restore", scratch("nanamoji")), 1, "not a Nanamoji backup");
    assert_says(with("restore", scratch("absent.db")), 1, "No such file");
    assert_says(with("restore", scratch(LIVE)), 1, "saved game itself");
    assert_altered_copy_is_refused("DROP TABLE my_words", "not a Nanamoji backup");
    assert_altered_copy_is_refused("ALTER TABLE daily DROP COLUMN par", "not a Nanamoji backup");
    assert_altered_copy_is_refused("PRAGMA user_version = 99", "newer version");
    g_assert_cmpuint(count_words(), ==, 200);

    outsider_run("PRAGMA user_version = 99");
    assert_says(with("restore", listed(0, 200)), 1, "newer version");
    assert_says("restore --fresh", 1, "newer version");
}

/* Permissions do not stop root, so the folder is put out of reach by a link to itself. */
static void test_unreadable_folder(void)
{
    g_assert_no_errno(symlink("nanamoji", scratch("nanamoji")));
    assert_says("words export --mine", 1, "nanamoji");
    assert_says("words export --unlocked", 1, "nanamoji");
    assert_says("deal --mine", 1, "symbolic links");
    assert_says("restore --list", 1, "symbolic links");
    assert_says("words search neko", 0, "your own words are left out");
}

static void test_redo(void)
{
    import_200();
    assert_says("words redo", 1, "nothing to redo");
    run("words undo");
    g_autoptr(JsonObject) report = cli_json("words redo");
    g_assert_cmpint(json_object_get_int_member(report, "added"), ==, 200);
    g_assert_cmpuint(count_words(), ==, 200);
}

int main(int argc, char **argv)
{
    static const Mishap mishaps[] = {
        {"/backups/loss/deleted", delete_file},
        {"/backups/loss/one-byte", leave_one_byte},
        {"/backups/loss/no-bytes", leave_no_bytes},
        {"/backups/loss/no-table", drop_my_words},
        {"/backups/loss/another-database", put_another_database},
    };
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(mishaps); i++)
        g_test_add_data_func(mishaps[i].name, &mishaps[i], test_loss);
    g_test_add_func("/backups/back-and-forth", test_going_back_and_forth);
    g_test_add_func("/backups/path", test_path_backs_up);
    g_test_add_func("/backups/fresh-start", test_fresh_start);
    g_test_add_func("/backups/another-computer", test_moving_to_another_computer);
    g_test_add_func("/backups/destroys-nothing", test_backup_destroys_nothing);
    g_test_add_func("/backups/restore-refuses", test_restore_refuses);
    g_test_add_func("/backups/unreadable-folder", test_unreadable_folder);
    g_test_add_func("/backups/redo", test_redo);
    return g_test_run();
}
