/* A key that is still held from one page does nothing on the next: whoever walks into a fight does
 * not go on to type in it. */
#pragma once

#include "window.h"

void nm_ignore_stale_keys(NmWindow *window);
