int main(int argc, char **argv)
{
    if (argc > 2 || (argc == 2 && sscanf(argv[1], "%u", &device_index) != 1)) {
        fprintf(stderr, "usage: %s [DEVICE-INDEX]\n", argv[0]);
        return HOST_PROBLEM;
    }
    atexit(on_exit_call);
#ifdef WITH_PRINTF
    check_host((printed = tmpfile()) != NULL, "tmpfile");
#endif
    run_case();
    fputs(failed ? "FAIL\n" : "PASS\n", stderr);
    leave(failed ? FAULT : NO_FAULT);
}
