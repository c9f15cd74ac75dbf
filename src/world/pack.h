/* A pack: a folder of text files and art that holds the hero, enemies, their moves and spirits,
 * with its own strings for each language. docs/packs.md has the format. Immutable once loaded, and
 * reference-counted; it owns all that it returns, unless a function says otherwise. */
#pragma once

#include "enemy.h"
#include "ini.h"
#include "judge.h"

#include <gio/gio.h>

/* How a creature is presented. */
typedef struct {
    const char *name;
    const char *japanese_name;
    const char *art;
} Look;

typedef struct {
    EnemyKind kind; /* first, so that a kind leads back to its yōkai */
    Look look;
    const char *about;
} Yokai;

typedef struct {
    Move move; /* likewise */
    const char *name;
} NamedMove;

/* A tile with a name, and maybe a guard, a resistance or an ability. */
typedef struct {
    const char *id;
    const char *name;
    Tile tile;
    Ability ability;
} Spirit;

typedef struct {
    GFile *folder;
    GChecksum *checksum; /* of its text files */
    Fighter hero;
    Look hero_look;
    const char *hero_face;
    GHashTable *moves; /* each of these is by id */
    GHashTable *yokai;
    GHashTable *spirits;
    GPtrArray *faults;
} Pack;

/* Reads what all packs have. Go on with pack_read_ini() for the rest, and end with pack_check(). */
Pack *pack_load(GFile *folder);
Pack *pack_ref(Pack *pack);
void pack_unref(Pack *pack);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pack, pack_unref)

/* One of the pack's key files, which the caller owns. Its faults become the pack's. */
Ini *pack_read_ini(Pack *pack, const char *name);

/* Reads the name of a picture from `key`, and notes a fault if the pack has no such picture. */
const char *pack_read_art_name(const Pack *pack, Ini *ini, const char *key);

/* What `id` names in one of the pack's tables. Notes a fault at `key` and gives NULL if nothing. */
gconstpointer pack_resolve(GHashTable *table, Ini *ini, const char *key, const char *id);

/* Fails with every fault found, one a line. */
gboolean pack_check(const Pack *pack, GError **error);

/* The SVG file of a picture. The caller owns it. */
GFile *pack_art(const Pack *pack, const char *name);

/* Changes whenever one of its text files does. The caller owns the string. */
char *pack_fingerprint(const Pack *pack);

static inline const Yokai *yokai_of(const Enemy *enemy)
{
    return (const Yokai *)enemy->kind;
}

static inline const char *move_name(const Move *move)
{
    return ((const NamedMove *)move)->name;
}
