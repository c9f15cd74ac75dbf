/* Which backups are worth keeping. It reads no file and no clock. */
#pragma once

#include "backup.h"

enum {
    KEPT_RECENT = 10,
    KEPT_LANDMARKS = 10,
    KEPT_DAYS = 7,
    KEPT_WEEKS = 5,
    KEPT_MONTHS = 12,
    KEPT_BYTES = 200 * 1000 * 1000,
};

/* `backups` are in the order in which their states were last seen, the latest first. Marks as a
 * landmark each that came just before words were lost, and returns those that can go. The latest
 * two and the fullest stay even if they alone exceed `most_bytes`. The caller owns the array, which
 * borrows its items. */
GPtrArray *retention_find_surplus(const GPtrArray *backups, gint64 now, goffset most_bytes);
