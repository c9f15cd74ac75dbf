/* nanamoji-fuzz TARGET CORPUS [LIBFUZZER OPTION…] searches for an input that breaks a target.
 * With a file for CORPUS it tries only that; with no arguments it lists the targets. */
#include "target.h"

#include <stdint.h>
#include <string.h>

int LLVMFuzzerRunDriver(int *argc, char ***argv, int (*feed)(const uint8_t *, size_t));
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

static const Target *target;

/* Its own changes of bytes seldom leave a number or a kana whole, so ours take turns with them. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    if (seed % 3 == 0)
        return LLVMFuzzerMutate(data, size, room);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GString) input = g_string_new_len((const char *)data, (gssize)size);
    mutate(input, random);
    memcpy(data, input->str, MIN(input->len, room));
    return MIN(input->len, room);
}

static int feed(const uint8_t *data, size_t size)
{
    g_autoptr(GString) input = g_string_new_len((const char *)data, (gssize)size);
    target->feed(input);
    return 0;
}

static void sow(const GPtrArray *seeds, const char *corpus)
{
    for (guint i = 0; i < seeds->len; i++) {
        const GString *seed = seeds->pdata[i];
        g_autofree char *path = g_strdup_printf("%s/seed-%u", corpus, i);
        g_assert_true(g_file_set_contents(path, seed->str, (gssize)seed->len, NULL));
    }
}

static void search(gconstpointer data)
{
    char **arguments = (char **)data;
    int count = (int)g_strv_length(arguments);
    g_autoptr(GPtrArray) seeds = target_open(target);
    if (g_file_test(arguments[1], G_FILE_TEST_IS_DIR))
        sow(seeds, arguments[1]);
    LLVMFuzzerRunDriver(&count, &arguments, feed);
}

int main(int argc, char **argv)
{
    for (const Target *const *each = targets; *each; each++)
        if (argc == 1)
            g_print("%s\n", (*each)->name);
        else if (g_str_equal((*each)->name, argv[1]))
            target = *each;
    if (!target || argc < 3)
        return argc == 1 ? 0 : 2;

    /* The fixtures need a test case around them. */
    g_test_init(&(int){1}, &(char **){(char *[]){argv[0], NULL}}, NULL);
    argv[1] = argv[0];
    g_test_add_data_func("/fuzz", argv + 1, search);
    return g_test_run();
}
