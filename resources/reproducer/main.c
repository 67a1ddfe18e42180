static void openDevice(const char *wanted)
{
    cl_platform_id platforms[16];
    cl_device_id devices[64];
    cl_uint platformCount = 0;
    cl_ulong maximum = 0;
    char name[1024] = "";
    clGetPlatformIDs(16, platforms, &platformCount);
    for (cl_uint p = 0, count = 0; p < platformCount && p < 16; ++p, count = 0) {
        clGetDeviceIDs(platforms[p], CL_DEVICE_TYPE_ALL, 64, devices, &count);
        for (cl_uint d = 0; d < count && d < 64 && !device; ++d)
            if (!clGetDeviceInfo(devices[d], CL_DEVICE_NAME, sizeof name, name, NULL) && strstr(name, wanted))
                device = devices[d];
    }
    if (!device)
        END(125, "There is no device \"%s\".", wanted);
    CALL(error = clGetDeviceInfo(device, CL_DEVICE_MAX_MEM_ALLOC_SIZE, sizeof maximum, &maximum, NULL));
    printf("device: %s\nreported maximum: %llu B\nexpected: %s\n", name, (unsigned long long)maximum, EXPECTED);
    if (maximum + 1 <= PROMISED)
        END(0, "actual: the driver no longer promises that much");
    CALL(context = clCreateContext(NULL, 1, &device, NULL, NULL, &error));
    CALL(queue = clCreateCommandQueue(context, device, 0, &error));
}

int main(int argc, char **argv)
{
    int status = 0;
    setvbuf(stdout, NULL, _IONBF, 0);
    now = mmap(NULL, sizeof *now, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    const pid_t child = now == MAP_FAILED ? -1 : fork();
    if (child == 0) {
        now->call = "finding the device";
        setSwitches();
        alarm(TIMEOUT);
        openDevice(argc > 1 ? argv[1] : DEVICE);
        now->stage = SettingUp;
        replay();
        END(0, "actual: from a fresh context, every call worked and all data was intact");
    }
    if (child < 0 || wait(&status) < 0)
        END(125, "set-up failed: no process");
    if (WIFEXITED(status))
        return WEXITSTATUS(status);
    const int signal = WTERMSIG(status), counts = (FAULT_IN_OPENING || now->stage != Opening) && signal != SIGKILL;
    printf(signal == SIGALRM ? "%s: %s did not return\n" : "%s: %s crashed with signal %d\n",
           counts ? "actual" : "set-up failed", now->call, signal);
    return counts ? 1 : 125;
}
