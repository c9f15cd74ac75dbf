#include "modifier.h"

/* Repeats stop here, so that no product overflows. */
enum {
    MAX_AMOUNT = 1000000
};

gboolean modifier_is_a_gain(const Modifier *modifier)
{
    return modifier->operation != OPERATION_DIVIDE && modifier->amount > 0;
}

int modifier_amount(const Modifier *modifier, int times)
{
    g_return_val_if_fail(times >= 1, modifier->amount);
    gint64 amount = modifier->amount;
    if (modifier->operation == OPERATION_MULTIPLY || modifier->operation == OPERATION_DIVIDE) {
        for (int i = 1; i < times && amount < MAX_AMOUNT; i++)
            amount *= modifier->amount;
    } else if (modifier->operation != OPERATION_AT_LEAST) {
        amount *= times;
    }
    return (int)CLAMP(amount, -MAX_AMOUNT, MAX_AMOUNT);
}

gint64 operation_apply(Operation operation, int amount, gint64 power)
{
    switch (operation) {
    case OPERATION_ADD:
        return MAX(power + amount, 0);
    case OPERATION_AT_LEAST:
        return MAX(power, amount);
    case OPERATION_PERCENT:
        return power * MAX(100 + amount, 0) / 100;
    case OPERATION_MULTIPLY:
        return power * amount;
    case OPERATION_DIVIDE:
        g_return_val_if_fail(amount >= 1, power);
        return power / amount;
    case OPERATION_HEAL:
        return power;
    }
    g_return_val_if_reached(power);
}

const char *operation_id(Operation operation)
{
    static const char *const ids[] = {"add", "at-least", "percent", "multiply", "divide", "heal"};
    g_return_val_if_fail(operation < G_N_ELEMENTS(ids), "");
    return ids[operation];
}

char *operation_to_string(Operation operation, int amount)
{
    const char *sign = amount < 0 ? "−" : "+";
    if (operation == OPERATION_AT_LEAST)
        sign = "≥";
    else if (operation == OPERATION_MULTIPLY)
        sign = "×";
    else if (operation == OPERATION_DIVIDE)
        sign = "÷";
    return g_strdup_printf("%s%d%s", sign, ABS(amount), operation == OPERATION_PERCENT ? "%" : "");
}
