/* The tables of the player's database, and the steps from each format to the next. */
#pragma once

#include "sql.h"

/* Brings a database, which may be empty, to the current format, all or nothing. */
gboolean schema_upgrade(sqlite3 *db, GError **error);
