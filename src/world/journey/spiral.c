#include "spiral.h"

GArray *spiral_order(int columns, int rows)
{
    const Grid screen = {columns, rows};
    GArray *order = g_array_new(FALSE, FALSE, sizeof(Spot));
    Spot spot = {columns / 2, rows / 2};
    for (int run = 0; (int)order->len < columns * rows; run++) {
        for (int step = 0; step <= run / 2; step++) {
            if (grid_holds(&screen, spot))
                g_array_append_val(order, spot);
            spot = spot_beside(spot, run % N_DIRECTIONS);
        }
    }
    return order;
}
