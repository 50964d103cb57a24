#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>

#include <ctype.h>
#include <fenv.h>
#ifdef WITH_FILES
#include <ftw.h>
#endif
#include <math.h>
#ifdef WITH_LOG_PATTERN
#include <regex.h>
#endif
#ifdef WITH_REFUSALS
#include <setjmp.h>
#endif
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef WITH_FILES
#include <sys/stat.h>
#endif
#ifdef WITH_RESTART
#include <sys/wait.h>
#endif
#include <unistd.h>
