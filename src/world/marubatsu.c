#include "marubatsu.h"

#include <string.h>

G_STATIC_ASSERT(sizeof(MarubatsuState) <= STAGE_STATE_BYTES);

static MarubatsuState *state_of(Visit *visit)
{
    return (MarubatsuState *)visit->state;
}

gboolean marubatsu_awaits_host(const Visit *visit)
{
    const MarubatsuState *state = marubatsu_state(visit);
    return state->form != FORM_TWO_PLAYERS && state->board.turn == MARK_BATSU &&
           noughts_verdict(&state->board) == VERDICT_OPEN;
}

static void load(Stage *stage, const Campaign *campaign, Ini *ini)
{
    TeaHouse *house = g_new(TeaHouse, 1);
    house->host = pack_resolve(campaign->pack->yokai, ini, "host", ini_string(ini, "host"));
    house->is_unbeatable = ini_flag(ini, "unbeatable");
    stage->plan = house;
}

static void start(Visit *visit, G_GNUC_UNUSED const StageContext *context)
{
    *state_of(visit) =
        (MarubatsuState){FORM_HOUSE_RULES, {.turn = MARK_MARU}, MARK_MARU, NO_SQUARE};
}

static int stars_for(const Visit *visit, Verdict verdict)
{
    if (marubatsu_state(visit)->form != FORM_HOUSE_RULES || verdict == VERDICT_BATSU)
        return 1;
    return verdict == VERDICT_MARU || tea_house_of(visit)->is_unbeatable ? MAX_STARS : 2;
}

static void mark(Visit *visit, int square, const StageContext *context)
{
    MarubatsuState *state = state_of(visit);
    noughts_mark(&state->board, square);
    stage_report(context,
                 (StageEvent){MARUBATSU_MARKED, square, .amount = state->board.at[square]});

    const Verdict verdict = noughts_verdict(&state->board);
    if (verdict == VERDICT_OPEN)
        return;
    memmove(state->results + 1, state->results, sizeof state->results - sizeof verdict);
    state->results[0] = verdict;
    state->stars = MAX(state->stars, stars_for(visit, verdict));
    stage_report(context, (StageEvent){MARUBATSU_ENDS, square, .amount = verdict});
}

static gboolean choose(Visit *visit, int square, const StageContext *context)
{
    MarubatsuState *state = state_of(visit);
    if (square < 0 || square >= BOARD_SQUARES || marubatsu_awaits_host(visit) ||
        noughts_verdict(&state->board) != VERDICT_OPEN)
        return FALSE;
    if (state->board.at[square] != MARK_NONE) {
        stage_report(context, (StageEvent){MARUBATSU_TAKEN, square});
        return FALSE;
    }
    if (state->form == FORM_HOUSE_RULES)
        state->claimed = square;
    else
        mark(visit, square, context);
    return TRUE;
}

static gboolean reply(Visit *visit, const StageContext *context)
{
    const MarubatsuState *state = marubatsu_state(visit);
    if (!marubatsu_awaits_host(visit))
        return FALSE;
    const gboolean is_unbeatable = state->form == FORM_HOUSE_RULES
                                       ? tea_house_of(visit)->is_unbeatable
                                       : state->form == FORM_UNBEATABLE;
    const SquareSet squares = is_unbeatable ? noughts_best_squares(&state->board)
                                            : noughts_easy_squares(&state->board, context->rng);
    mark(visit, rng_bit(context->rng, squares), context);
    return TRUE;
}

static gboolean play_again(MarubatsuState *state, int form)
{
    if (form < 0 || form >= N_FORMS)
        return FALSE;
    state->opener = (Form)form == state->form ? -state->opener : MARK_MARU;
    state->form = form;
    state->board = (Noughts){.turn = state->opener};
    return TRUE;
}

static ActionResult act(Visit *visit, const StageAction *action, const StageContext *context)
{
    MarubatsuState *state = state_of(visit);
    gboolean is_taken = FALSE;
    if (action->verb == MARUBATSU_CHOOSE)
        is_taken = choose(visit, action->subject, context);
    else if (action->verb == MARUBATSU_REPLY)
        is_taken = reply(visit, context);
    else if (action->verb == MARUBATSU_AGAIN)
        is_taken = play_again(state, action->subject);
    else
        is_taken = state->has_left = state->stars > 0;
    return is_taken ? ACTION_TAKEN : ACTION_REFUSED;
}

static gboolean find_challenge(const Visit *visit, const Campaign *campaign, Difficulty difficulty,
                               Challenge *challenge)
{
    if (marubatsu_state(visit)->claimed == NO_SQUARE)
        return FALSE;
    const Fight row = {visit->stage->id, {{{tea_house_of(visit)->host}}, {1}, 1}};
    *challenge = stage_challenge(visit->stage, &row, campaign, difficulty);
    challenge->first_row = NULL;
    challenge->is_bout = challenge->is_riddle = TRUE;
    return TRUE;
}

static void after_fight(Visit *visit, const Battle *battle, G_GNUC_UNUSED const Tally *tally,
                        const StageContext *context)
{
    MarubatsuState *state = state_of(visit);
    const int square = state->claimed;
    state->claimed = NO_SQUARE;
    if (battle->outcome == BATTLE_WON) {
        mark(visit, square, context);
    } else {
        noughts_pass(&state->board);
        stage_report(context, (StageEvent){MARUBATSU_MISSED, square});
    }
}

static gboolean is_cleared(const Visit *visit, int *stars)
{
    *stars = marubatsu_state(visit)->stars;
    return marubatsu_state(visit)->has_left;
}

static Mark archive_side(Archive *archive, const char *key, Mark side)
{
    return archive_value(archive, key, side == MARK_MARU, FALSE, TRUE) ? MARK_MARU : MARK_BATSU;
}

static void archive_state(Archive *archive, Visit *visit)
{
    MarubatsuState *state = state_of(visit);
    Noughts *board = &state->board;
    archive_section(archive, "marubatsu");
    state->form = archive_value(archive, "form", state->form, 0, N_FORMS - 1);
    state->opener = archive_side(archive, "maru-opened", state->opener);
    board->turn = archive_side(archive, "maru-is-next", board->turn);
    archive_int(archive, "claimed", &state->claimed, NO_SQUARE, BOARD_SQUARES - 1);
    archive_int(archive, "stars", &state->stars, 0, MAX_STARS);
    for (int i = 0; i < BOARD_SQUARES; i++) {
        g_autofree char *key = g_strdup_printf("square-%d", i + 1);
        board->at[i] = archive_value(archive, key, board->at[i], MARK_BATSU, MARK_MARU);
    }
    for (int i = 0; i < RESULTS_KEPT; i++) {
        g_autofree char *key = g_strdup_printf("result-%d", i + 1);
        state->results[i] = archive_value(archive, key, state->results[i], 0, VERDICT_DRAW);
    }
    if (state->claimed != NO_SQUARE && board->at[state->claimed] != MARK_NONE)
        archive_spoil(archive);
}

static StageAction advise(const Visit *visit, const StageContext *context)
{
    const Noughts *board = &marubatsu_state(visit)->board;
    if (noughts_verdict(board) != VERDICT_OPEN)
        return (StageAction){MARUBATSU_LEAVE};
    if (marubatsu_awaits_host(visit))
        return (StageAction){MARUBATSU_REPLY};
    return (StageAction){MARUBATSU_CHOOSE, rng_bit(context->rng, noughts_best_squares(board))};
}

const StageKind marubatsu_kind = {
    .id = "marubatsu",
    .load = load,
    .free_plan = g_free,
    .start = start,
    .act = act,
    .challenge = find_challenge,
    .after_fight = after_fight,
    .is_cleared = is_cleared,
    .archive = archive_state,
    .advise = advise,
};
