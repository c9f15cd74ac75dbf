/* Word files into and out of the window: the file choosers, and files dropped on it. */
#pragma once

#include "export.h"
#include "window.h"

/* Asks for a file, and opens its preview. */
void word_files_import(NmWindow *window);

/* Asks where to, and writes the whole collection. */
void word_files_export(NmWindow *window, Collection collection, WordFormat format);

/* From now on, a file dropped anywhere on the window opens its preview. */
void word_files_accept_drops(NmWindow *window);
