#define _DEFAULT_SOURCE
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum Stage { Opening, SettingUp, Creating, Using };
/* The parent can read this after a crash. */
static struct { enum Stage stage; const char *call; } *now;
struct { cl_mem buffer; char *svm, *pages, *pointer, *mapped; size_t size, reserved; int coarse; } region[REGIONS];
static cl_device_id device;
static cl_context context;
static cl_command_queue queue;
static cl_int error;
struct Built { const char *source, *options; cl_program program; } built[32];

/* A size in bytes, rows and slices, and where that lies in the region and on the other side. */
typedef struct { size_t offset, rowPitch, slicePitch; } Placement;
typedef struct { size_t size[3]; Placement here, there; } Rect;
#define ORIGIN(in) (size_t[]){in.offset % in.rowPitch, in.offset % in.slicePitch / in.rowPitch, in.offset / in.slicePitch}
#define ROW(rect, in, row) (rect.in.offset + row / rect.size[1] * rect.in.slicePitch + row % rect.size[1] * rect.in.rowPitch)

#define END(status, ...) (printf(__VA_ARGS__), puts(""), _exit(status))
#define CALL(call_) (now->call = #call_, alarm(TIMEOUT), call_, alarm(0), afterCall())
#define NO_EVENTS 0, NULL, NULL

static void afterCall(void)
{
    if (error == CL_SUCCESS) {
        now->call = "the host's own access to memory";
        return;
    }
    if (now->stage <= SettingUp)
        END(125, "set-up failed: %s gave %d", now->call, error);
    END(now->stage == Creating ? STATUS_IF_NOT_CREATED : STATUS_IF_REFUSED, "actual: %s gave %d%s",
        now->call, error, now->stage == Using ? ", after creating had succeeded" : "");
}
