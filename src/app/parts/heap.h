/* Gives freed memory back to the system. Left to itself, glibc hoards the room of every picture and
 * style sheet that has been freed, in every thread. With another C library these do nothing. */
#pragma once

/* Call this first of all. */
void heap_set_up(void);

/* Call this when much has just been freed. */
void heap_trim(void);
