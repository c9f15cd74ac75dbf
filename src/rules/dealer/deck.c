#include "deck.h"

int deck_find(const Deck *deck, Letter letter)
{
    for (int i = 0; i < deck->count; i++)
        if (deck->at[i] == letter_family(letter))
            return i;
    return -1;
}

void deck_take(Deck *deck, Letter letter)
{
    const int place = deck_find(deck, letter);
    if (place >= 0)
        deck->at[place] = deck->at[--deck->count];
}

void deck_turn_over(const Deck *deck, Deck *pile, Hand *hand)
{
    int vacancies = 0;
    for (int slot = 0; slot < hand->count; slot++)
        vacancies += !hand->at[slot].letter;
    if (pile->count > vacancies)
        return;

    for (int slot = 0; pile->count; slot++)
        if (!hand->at[slot].letter)
            hand->at[slot].letter = pile->at[--pile->count];
    *pile = *deck;
    for (int slot = 0; slot < hand->count; slot++)
        deck_take(pile, hand->at[slot].letter);
}
