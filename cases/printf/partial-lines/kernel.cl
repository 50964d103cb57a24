kernel void print(void)
{
    printf("a");
    printf("%c", 'b');
    printf("%s", "c");
    printf("\n");
    printf("%s\n", "a whole line");
    printf("two\nlines, a\ttab, a \"quote\" and a \\\n");
    printf("no newline at the end");
}
