/* The smallest case: one kernel and the text that it must print, with no manifest. */
kernel void hello(void)
{
    printf("Hello from the device\n");
}
