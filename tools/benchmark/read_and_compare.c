/* Prints the seconds that it takes to read a file and memcmp it with a copy already in memory. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

static char *read_whole(const char *path, size_t size)
{
    char *bytes = malloc(size);
    FILE *file = fopen(path, "rb");
    if (!bytes || !file || fread(bytes, 1, size, file) != size)
        exit(1);
    fclose(file);
    return bytes;
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

int main(int argc, char **argv)
{
    struct stat status;
    if (argc != 2 || stat(argv[1], &status) != 0)
        return 1;
    const char *copy = read_whole(argv[1], status.st_size);
    double start = now();
    if (memcmp(read_whole(argv[1], status.st_size), copy, status.st_size) != 0)
        return 1;
    printf("%f\n", now() - start);
    return 0;
}
