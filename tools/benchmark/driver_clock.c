/* For LD_PRELOAD: adds the nanoseconds spent inside OpenCL calls to the 64-bit counter in the file
 * that DRIVER_CLOCK_FILE names. A call that is not listed here counts as the runner's time. */
#include <dlfcn.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

static int64_t *counter;

__attribute__((constructor)) static void map_counter(void)
{
    const char *path = getenv("DRIVER_CLOCK_FILE");
    int fd = path ? open(path, O_RDWR) : -1;
    counter = mmap(NULL, sizeof *counter, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
    if (counter == MAP_FAILED)
        abort();
    close(fd);
}

static int64_t now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * INT64_C(1000000000) + time.tv_nsec;
}

/* Each of these takes at most nine integers or pointers and returns one, so on a 64-bit Linux one
 * signature forwards them all. */
#define PARAMETERS void *a, void *b, void *c, void *d, void *e, void *f, void *g, void *h, void *i
typedef void *(*Call)(PARAMETERS);

#define TIMED(name)                                                                                \
    void *name(PARAMETERS)                                                                         \
    {                                                                                              \
        static Call real;                                                                          \
        if (!real)                                                                                 \
            real = (Call)dlsym(RTLD_NEXT, #name);                                                  \
        int64_t start = now();                                                                     \
        void *result = real(a, b, c, d, e, f, g, h, i);                                            \
        __atomic_add_fetch(counter, now() - start, __ATOMIC_RELAXED);                              \
        return result;                                                                             \
    }

TIMED(clGetPlatformIDs)
TIMED(clGetDeviceIDs)
TIMED(clCreateContext)
TIMED(clCreateCommandQueue)
TIMED(clCreateProgramWithSource)
TIMED(clBuildProgram)
TIMED(clGetProgramBuildInfo)
TIMED(clGetProgramInfo)
TIMED(clCreateKernel)
TIMED(clGetKernelArgInfo)
TIMED(clCreateBuffer)
TIMED(clCreateSubBuffer)
TIMED(clSetKernelArg)
TIMED(clEnqueueNDRangeKernel)
TIMED(clFinish)
TIMED(clEnqueueReadBuffer)
TIMED(clReleaseEvent)
TIMED(clReleaseKernel)
TIMED(clReleaseMemObject)
TIMED(clReleaseProgram)
