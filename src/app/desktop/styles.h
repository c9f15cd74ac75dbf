/* The game's style sheets, which follow the desktop's wish for high contrast. */
#pragma once

void nm_load_styles(void);
