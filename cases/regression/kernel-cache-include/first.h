#define MACRO_TEXT "macro of the first header\n"

void print_from_function(void)
{
    printf("function of the first header\n");
}
