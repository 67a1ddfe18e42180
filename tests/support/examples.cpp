#include "support/examples.h"

namespace clmemlab {

Device exampleGpu()
{
    return {.name = "Example GPU",
            .vendor = "Example",
            .type = DeviceType::Gpu,
            .version = "OpenCL 2.0",
            .driver = "1.0",
            .globalSize = 8_GiB,
            .maxAllocation = 4_GiB,
            .kinds = allOf<MemoryKind>()};
}

Run exampleRun()
{
    const Subject single{"single", MemoryKind::Buffer};
    const Call launch{"clEnqueueNDRangeKernel", "fill", 3, {0_B, 4_KiB}};
    const Outcome refusal{.status = Status::Refused,
                          .call = launch,
                          .errorCode = -4,
                          .errorName = "CL_MEM_OBJECT_ALLOCATION_FAILURE"};
    const Outcome wrongByte{.status = Status::Corrupted,
                            .mismatch = Mismatch{1000_B, {0x12}, {0x02}},
                            .driverText = "ECC error"};

    Run run{.id = "example",
            .started = "2027-01-02T03:04:05Z",
            .program = "0.1.0",
            .host = {.system = "Debian", .memory = {16_GiB, 12_GiB}},
            .plan = {.experiments = {"single"}, .kinds = {MemoryKind::Buffer}, .budget = 6_GiB}};
    const auto attempt = [&](const Subject &subject, const Step &step, const Outcome &outcome) {
        clmemlab::apply(run, StepStarted{{.subject = subject,
                                          .step = step,
                                          .seed = 7,
                                          .hostFree = 12_GiB,
                                          .deviceFree = 7_GiB}});
        clmemlab::apply(run, CallStarted{launch});
        clmemlab::apply(run, StepEnded{outcome, 0.25});
    };
    clmemlab::apply(
        run, TrialStarted{{.device = exampleGpu(), .switches = {"GPU_SINGLE_ALLOC_PERCENT=100"}}});
    attempt(single, {"probe", 2_GiB + 1_B, 0}, refusal);
    attempt(single, {"verify", 2_GiB, 1}, {});
    attempt(single, {"confirm", 2_GiB + 1_B, 2}, refusal);
    attempt({"single", MemoryKind::SvmFine}, {"verify", 1_GiB, 0}, wrongByte);
    clmemlab::apply(run, SampleTaken{{.subject = single,
                                      .metric = "verified_bytes",
                                      .value = (2_GiB).real(),
                                      .status = Status::Refused,
                                      .reason = Reason::FixedWall,
                                      .cause = 0}});
    clmemlab::apply(run, JobDone{});
    clmemlab::apply(run, RunCompleted{});
    return run;
}

} // namespace clmemlab
