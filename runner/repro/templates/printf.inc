#ifdef WITH_PRINTF
/* All that the kernels printed. This byte begins each line that may trade places with the one
 * before it, since both come from one launch of several work-items. */
enum { JOINS_GROUP = 1 };
static FILE *printed, *captured;
static int real_stdout;

static void begin_capture(void)
{
    fflush(stdout);
    check_host((captured = tmpfile()) && (real_stdout = dup(STDOUT_FILENO)) >= 0 &&
                   dup2(fileno(captured), STDOUT_FILENO) >= 0,
               "capturing printf");
}

static void end_capture(bool any_order)
{
    fflush(stdout);
    dup2(real_stdout, STDOUT_FILENO);
    close(real_stdout);
    rewind(captured);
    char *line = NULL;
    size_t room = 0;
    bool is_first = true;
    for (ssize_t length; (length = getline(&line, &room, captured)) > 0; is_first = false) {
        if (any_order && !is_first && line[length - 1] == '\n')
            fputc(JOINS_GROUP, printed);
        for (unsigned char *c = (void *)line; length-- > 0; c++)
            fprintf(printed, iscntrl(*c) && *c != '\n' && *c != '\t' ? "\\x%02x" : "%c", *c);
    }
    free(line);
    fclose(captured);
}

#ifdef WITH_SPELLINGS
static bool is_word_character(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

/* The sign and payload of a NaN, and "inf" or "infinity", are up to the driver. */
static void even_out_spellings(char *text)
{
    for (char *at = text; *at; at++) {
        char *word = at + (*at == '-'), *end = NULL;
        if (at > text && is_word_character(at[-1]))
            continue;
        if (!strncmp(word, "nan", 3) || !strncmp(word, "NAN", 3) || !strncmp(at, "infinity", 8) ||
            !strncmp(at, "INFINITY", 8))
            strtod(word, &end);
        if (end && !is_word_character(*end)) {
            memmove(at, word, 3);
            memmove(at + 3, end, strlen(end) + 1);
        }
    }
}

#endif
static char **split_lines(char *text, size_t *count)
{
#ifdef WITH_SPELLINGS
    even_out_spellings(text);
#endif
    char **lines = allocate((strlen(text) + 1) * sizeof *lines);
    for (*count = 0; text && *text;)
        lines[(*count)++] = strsep(&text, "\n");
    return lines;
}

static int order_lines(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void compare_printed(const char *expected)
{
    fseek(printed, 0, SEEK_END);
    size_t size = ftell(printed), length = strlen(expected), got_count, want_count, wrong = 0;
    char *text = allocate(size);
    rewind(printed);
    check_host(fread(text, 1, size, printed) == size, "reading printf");
    if (size && length && expected[length - 1] == '\n' && text[size - 1] != '\n')
        REPORT("printf: the output does not end in a newline\n");
    char **got = split_lines(text, &got_count);
    char **want = split_lines(memcpy(allocate(length), expected, length), &want_count);
    for (size_t first = 0, end; first < got_count; first = end) {
        for (end = first + 1; end < got_count && *got[end] == JOINS_GROUP; end++)
            got[end]++;
        qsort(got + first, end - first, sizeof *got, order_lines);
        if (end <= want_count)
            qsort(want + first, end - first, sizeof *want, order_lines);
    }
    for (size_t i = 0; i < got_count || i < want_count; i++)
        if ((i >= got_count || i >= want_count || strcmp(got[i], want[i])) && wrong++ < 8)
            REPORT("printf: expected \"%s\"\n        got      \"%s\"\n",
                   i < want_count ? want[i] : "(no line)", i < got_count ? got[i] : "(no line)");
}

#endif
