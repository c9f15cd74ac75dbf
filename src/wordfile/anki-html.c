#include "anki-html.h"

enum {
    MAX_NAME_LENGTH = 12,
    LATIN1_FIRST = 0xA0,
};

static const char *const BLOCK_TAGS[] = {"div", "p",  "li", "ul", "ol", "tr", "hr",
                                         "h1",  "h2", "h3", "h4", "dt", "dd", NULL};

/* Elements whose contents are not shown. <rp> holds brackets for browsers without ruby. */
static const char *const HIDDEN_TAGS[] = {"script", "style", "rp", NULL};

static const struct {
    const char *name;
    gunichar character;
} ENTITIES[] = {
    {"amp", '&'},       {"lt", '<'},       {"gt", '>'},       {"quot", '"'},     {"apos", '\''},
    {"ensp", ' '},      {"emsp", ' '},     {"thinsp", ' '},   {"ndash", 0x2013}, {"mdash", 0x2014},
    {"lsquo", 0x2018},  {"rsquo", 0x2019}, {"ldquo", 0x201C}, {"rdquo", 0x201D}, {"bull", 0x2022},
    {"hellip", 0x2026}, {"euro", 0x20AC},  {"trade", 0x2122}, {"larr", 0x2190},  {"rarr", 0x2192},
    {"harr", 0x2194},   {"minus", 0x2212}, {"amacr", 0x101},  {"emacr", 0x113},  {"imacr", 0x12B},
    {"omacr", 0x14D},   {"umacr", 0x16B},  {"oelig", 0x153},
};

/* In the order of their code points. */
static const char *const LATIN1_ENTITIES[] = {
    "nbsp",   "iexcl",  "cent",   "pound",  "curren", "yen",    "brvbar", "sect",   "uml",
    "copy",   "ordf",   "laquo",  "not",    "shy",    "reg",    "macr",   "deg",    "plusmn",
    "sup2",   "sup3",   "acute",  "micro",  "para",   "middot", "cedil",  "sup1",   "ordm",
    "raquo",  "frac14", "frac12", "frac34", "iquest", "Agrave", "Aacute", "Acirc",  "Atilde",
    "Auml",   "Aring",  "AElig",  "Ccedil", "Egrave", "Eacute", "Ecirc",  "Euml",   "Igrave",
    "Iacute", "Icirc",  "Iuml",   "ETH",    "Ntilde", "Ograve", "Oacute", "Ocirc",  "Otilde",
    "Ouml",   "times",  "Oslash", "Ugrave", "Uacute", "Ucirc",  "Uuml",   "Yacute", "THORN",
    "szlig",  "agrave", "aacute", "acirc",  "atilde", "auml",   "aring",  "aelig",  "ccedil",
    "egrave", "eacute", "ecirc",  "euml",   "igrave", "iacute", "icirc",  "iuml",   "eth",
    "ntilde", "ograve", "oacute", "ocirc",  "otilde", "ouml",   "divide", "oslash", "ugrave",
    "uacute", "ucirc",  "uuml",   "yacute", "thorn",  "yuml",
};

typedef struct {
    char name[MAX_NAME_LENGTH + 1]; /* lower case */
    gboolean is_closing;
    const char *end; /* just past the > */
} Tag;

/* FALSE if no tag starts here; the < of "a < b" is text. */
static gboolean read_tag(const char *p, Tag *tag)
{
    if (*p++ != '<')
        return FALSE;
    *tag = (Tag){.is_closing = *p == '/'};
    p += tag->is_closing;
    if (!g_ascii_isalpha(*p))
        return FALSE;
    for (int i = 0; i < MAX_NAME_LENGTH && g_ascii_isalnum(p[i]); i++)
        tag->name[i] = g_ascii_tolower(p[i]);
    p += strcspn(p, "<>");
    tag->end = p + 1;
    return *p == '>';
}

static const char *skip_element(const Tag *opening)
{
    const char *p = opening->end;
    for (Tag tag; *p; p++)
        if (read_tag(p, &tag) && tag.is_closing && g_str_equal(tag.name, opening->name))
            return tag.end;
    return p;
}

static const char *skip_comment(const char *p)
{
    while (*p && strncmp(p, "-->", strlen("-->")) != 0)
        p++;
    return *p ? p + strlen("-->") : p;
}

/* Appends what a tag stands for, and returns where the text goes on. */
static const char *append_tag(GString *text, const Tag *tag)
{
    const gboolean in_line = text->len > 0 && text->str[text->len - 1] != '\n';
    if (g_str_equal(tag->name, "br") || (in_line && g_strv_contains(BLOCK_TAGS, tag->name)))
        g_string_append_c(text, '\n');
    else if (g_str_equal(tag->name, "rt"))
        g_string_append_c(text, tag->is_closing ? ']' : '[');
    else if (g_str_equal(tag->name, "ruby") && !tag->is_closing)
        g_string_append_c(text, ' ');
    else if (g_strv_contains(HIDDEN_TAGS, tag->name) && !tag->is_closing)
        return skip_element(tag);
    return tag->end;
}

char *anki_html_strip_tags(const char *html)
{
    GString *text = g_string_new(NULL);
    for (const char *p = html; *p;) {
        Tag tag;
        if (read_tag(p, &tag)) {
            p = append_tag(text, &tag);
        } else if (*p == '<' && strncmp(p, "<!--", strlen("<!--")) == 0) {
            p = skip_comment(p);
        } else if (*p == '&' && strncmp(p, "&nbsp;", strlen("&nbsp;")) == 0) {
            /* Anki's editor writes these for plain spaces, those before furigana included. */
            g_string_append_c(text, ' ');
            p += strlen("&nbsp;");
        } else {
            g_string_append_c(text, *p++);
        }
    }
    return g_string_free(text, FALSE);
}

/* The character that `name` stands for between & and ;, or 0. */
static gunichar entity_character(const char *name)
{
    if (*name == '#') {
        const gboolean is_hex = g_ascii_tolower(name[1]) == 'x';
        guint64 number = 0;
        g_ascii_string_to_unsigned(name + 1 + is_hex, is_hex ? 16 : 10, 1, G_MAXINT, &number, NULL);
        return g_unichar_validate(number) ? number : 0;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(ENTITIES); i++)
        if (g_str_equal(name, ENTITIES[i].name))
            return ENTITIES[i].character;
    for (gsize i = 0; i < G_N_ELEMENTS(LATIN1_ENTITIES); i++)
        if (g_str_equal(name, LATIN1_ENTITIES[i]))
            return LATIN1_FIRST + i;
    return 0;
}

/* The character of the entity that starts here, or 0. */
static gunichar read_entity(const char *p)
{
    if (*p++ != '&')
        return 0;
    char name[MAX_NAME_LENGTH + 1] = "";
    for (int i = 0; i < MAX_NAME_LENGTH && (g_ascii_isalnum(*p) || *p == '#'); i++)
        name[i] = *p++;
    return *p == ';' ? entity_character(name) : 0;
}

char *anki_html_decode_entities(const char *text)
{
    GString *decoded = g_string_new(NULL);
    for (const char *p = text; *p; p++) {
        const gunichar character = read_entity(p);
        if (character) {
            g_string_append_unichar(decoded, character);
            p += strcspn(p, ";");
        } else {
            g_string_append_c(decoded, *p);
        }
    }
    return g_string_free(decoded, FALSE);
}
