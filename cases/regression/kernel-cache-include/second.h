#define MACRO_TEXT "macro of the second header\n"

void print_from_function(void)
{
    printf("function of the second header\n");
}
