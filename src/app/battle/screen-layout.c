#include "screen-layout.h"

#include "widgets.h"

enum {
    WIDE_MARGIN = 14,
    SIDE_WIDTH = 304,
    MOST_HERO_WIDTH = 196,
    MOST_FOE_WIDTH = 226,
    NARROW_MARGIN = 4,
    NARROW_GAP = 3,
    NARROW_MOST_WIDTH = 520,
    NARROW_MOST_FOE_WIDTH = 176,
    NARROW_LONE_FOE_WIDTH = 336,
    NARROW_LEAST_HEIGHT = 554,
    NARROW_LEAST_SCROLL = 99, /* its heading and three words */
    NARROW_LEAST_HAND = 58,
};

/* A fighter is as tall as its card and its square figure need, if there is room. */
static void stand(GtkWidget *fighter, int x, int floor, int width, int room)
{
    const int height = MIN(nm_natural_height(fighter, width) + width, room);
    nm_allocate(fighter, x, floor - height, width, height);
}

static int count_foes(const NmScreen *screen)
{
    int count = 0;
    while (count < MAX_ENEMIES && gtk_widget_get_visible(GTK_WIDGET(screen->foes[count])))
        count++;
    return count;
}

/* Stands the enemies side by side in the middle of `area`. */
static void line_up(NmScreen *screen, const GdkRectangle *area, int most_width, int gap)
{
    const int count = count_foes(screen);
    const int pitch = MIN((area->width + gap) / MAX(count, 1), most_width + gap);
    const int left = area->x + (area->width + gap - count * pitch) / 2;
    for (int i = 0; i < count; i++)
        stand(GTK_WIDGET(screen->foes[i]), left + i * pitch, area->y + area->height, pitch - gap,
              area->height);
}

static int panel_height(const NmScreen *screen, int width, int lanes)
{
    return nm_natural_height(screen->panel, width) + nm_board_height(width, lanes);
}

/* The backdrop is only as tall as the scene needs, and its ground fades into the night. */
static void paint(NmScreen *screen, int width, int middle, int horizon, int ground)
{
    nm_picture_set_horizon(screen->backdrop, middle, horizon);
    nm_allocate(screen->backdrop, 0, 0, width, horizon + ground);
    nm_allocate(screen->veil, 0, horizon + ground / 4, width, ground - ground / 4);
}

/* Puts the tip and the review strip at `y`, and returns where the next part may start. */
static int place_messages(NmScreen *screen, int x, int y, int width, int gap)
{
    const int height = nm_natural_height(screen->messages, width);
    nm_allocate(screen->messages, x, y, width, height);
    return height ? y + height + gap : y;
}

static void lay_out_wide(NmScreen *screen, int width, int height)
{
    const int margin = WIDE_MARGIN;
    const int side_x = width - margin - SIDE_WIDTH;
    const int main_width = side_x - 2 * margin;
    const int lanes = CLAMP((height - 480) / 45, 2, 5);
    const int hand_height = height > 620 ? 100 : 84;
    const int hand_y = height - hand_height - 8;
    const int panel_y = hand_y - 2 - panel_height(screen, main_width, lanes);
    const int floor = panel_y - 8;
    const int hero_width = MIN(main_width / 4, MOST_HERO_WIDTH);

    paint(screen, width, (main_width + hero_width + 3 * margin) / 2, floor - 130, 350);
    stand(GTK_WIDGET(screen->hero), margin, floor, hero_width, floor - 44);
    const int foes_x = margin + hero_width + margin;
    line_up(screen, &(GdkRectangle){foes_x, 8, margin + main_width - foes_x, floor - 8},
            MOST_FOE_WIDTH, 8);
    nm_allocate(screen->panel, margin, panel_y, main_width, hand_y - 2 - panel_y);
    nm_allocate(screen->hand, margin, hand_y, main_width, hand_height);

    const int buttons_height = nm_natural_height(screen->buttons, SIDE_WIDTH);
    const int buttons_y = height - 10 - buttons_height;
    const int scroll_y = place_messages(screen, side_x, 12, SIDE_WIDTH, 8);
    nm_allocate(screen->scroll, side_x, scroll_y, SIDE_WIDTH, buttons_y - 12 - scroll_y);
    nm_allocate(screen->buttons, side_x, buttons_y, SIDE_WIDTH, buttons_height);
}

/* Puts a part just above `*y`, and moves that up past it. */
static void stack_up(gpointer part, int x, int *y, int width, int height)
{
    *y -= height;
    nm_allocate(part, x, *y, width, height);
    *y -= NARROW_GAP;
}

static void lay_out_narrow(NmScreen *screen, int full_width, int height)
{
    const int width = MIN(full_width - 2 * NARROW_MARGIN, NARROW_MOST_WIDTH);
    const int x = (full_width - width) / 2;
    const int spare = MAX(height - NARROW_LEAST_HEIGHT, 0);
    const int scroll_height = nm_scroll_is_folded(screen->scroll)
                                  ? nm_natural_height(GTK_WIDGET(screen->scroll), width)
                                  : NARROW_LEAST_SCROLL + spare / 4;

    int y = height - NARROW_MARGIN;
    stack_up(screen->buttons, x, &y, width, nm_natural_height(screen->buttons, width));
    stack_up(screen->hand, x, &y, width, MIN(width / 5, NARROW_LEAST_HAND + spare / 10));
    stack_up(screen->scroll, x, &y, width, scroll_height);
    stack_up(screen->panel, x, &y, width, panel_height(screen, width, MIN(2 + spare / 75, 4)));
    stack_up(screen->hero, x, &y, width, nm_natural_height(GTK_WIDGET(screen->hero), width));

    /* Messages come and go above the scene, so that they never move the row. A lone enemy has its
     * card beside it, unless there is height to spare. */
    const int top = place_messages(screen, x, NARROW_GAP, width, 0);
    const gboolean spreads = count_foes(screen) == 1 && y - top < NARROW_MOST_FOE_WIDTH + 40;
    line_up(screen, &(GdkRectangle){x, top, width, y - top},
            spreads ? NARROW_LONE_FOE_WIDTH : NARROW_MOST_FOE_WIDTH, NARROW_MARGIN);

    paint(screen, full_width, full_width / 2, y - 76, MAX(y - 20, 170));
}

void screen_lay_out(NmScreen *screen, int width, int height)
{
    if (screen->narrow)
        lay_out_narrow(screen, width, height);
    else
        lay_out_wide(screen, width, height);
}
