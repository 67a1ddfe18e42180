#pragma once

#include "model/protocol.h"

// The serialised form of every type: one list of fields serves JSON and CBOR, in both directions.
// A field that a file lacks keeps its default, so one can be added without harm to saved runs.
// `required` is for those whose default would pass for a result; no new field may be one.
// `sparse` is for those that are left out when they are zero.
namespace clmemlab {

template <typename T, typename Wanted>
concept Is = std::same_as<std::remove_const_t<T>, Wanted>;

void fields(auto &io, Is<Range> auto &v)
{
    io("offset", v.offset)("size", v.size);
}

void fields(auto &io, Is<Device> auto &v)
{
    io("name", v.name)("vendor", v.vendor)("vendor_id", v.vendorId).required("type", v.type);
    io("version", v.version)("driver", v.driver)("platform", v.platform);
    io("loader", v.loader)("layers", v.layers);
    io("driver_build", v.driverBuild)("pci_address", v.pciAddress);
    io.required("reported_global_bytes", v.globalSize);
    io.required("reported_max_bytes", v.maxAllocation);
    io("cache_bytes", v.cacheSize)("cache_line_bytes", v.cacheLine)("local_bytes", v.localSize);
    io("constant_bytes", v.constantSize)("base_alignment_bytes", v.baseAlignment);
    io("address_bits", v.addressBits)("compute_units", v.computeUnits);
    io("unified_memory", v.unifiedMemory)("own_memory", v.ownMemory);
    io("error_correction", v.errorCorrection);
    io("memory", v.kinds)("extensions", v.extensions);
}

void fields(auto &io, Is<Volume> auto &v)
{
    io("shape", v.shape)("element_bytes", v.element)("type", v.type);
}

void fields(auto &io, Is<Plan> auto &v)
{
    io("experiments", v.experiments)("memory", v.kinds)("budget_bytes", v.budget);
    io("chunk_bytes", v.chunk)("timeout_seconds", v.timeout)("oversubscribe", v.oversubscribe);
    io("variants", v.variants)("default_experiments", v.defaults);
    // Format 1 began with a single array, under a key of its own.
    // NOLINTBEGIN(misc-const-correctness): a reader fills them in
    std::optional<Volume> first =
        v.volumes.empty() ? std::nullopt : std::optional(v.volumes.front());
    std::vector<Volume> others(v.volumes.begin() + (first ? 1 : 0), v.volumes.end());
    // NOLINTEND(misc-const-correctness)
    io("fit", first)("fit_others", others);
    if constexpr (!std::is_const_v<std::remove_reference_t<decltype(v)>>) {
        v.volumes = std::move(others);
        if (first)
            v.volumes.insert(v.volumes.begin(), *first);
    }
}

void fields(auto &io, Is<Call> auto &v)
{
    io("function", v.function)("kernel", v.kernel)("region", v.region);
    fields(io, v.range);
    io("use", v.use)("arguments", v.arguments);
}

void fields(auto &io, Is<Mismatch> auto &v)
{
    io("offset", v.offset)("expected", v.expected)("actual", v.actual);
    io("displaced_bytes", v.displaced)("unwritten_bytes", v.unwritten);
}

void fields(auto &io, Is<Outcome> auto &v)
{
    io.required("status", v.status)("reason", v.reason)("call", v.call)("error_code", v.errorCode);
    io("error_name", v.errorName)("mismatch", v.mismatch)("driver_text", v.driverText);
}

void fields(auto &io, Is<Subject> auto &v)
{
    io("experiment", v.experiment)("memory", v.kind);
}

void fields(auto &io, Is<KernelArgument> auto &v)
{
    io.sparse("region", v.region).sparse("value", v.value).sparse("wide", v.wide);
}

void fields(auto &io, Is<KernelCall> auto &v)
{
    io("file", v.file)("name", v.name)("options", v.options)("groups", v.groups);
    io("group_size", v.groupSize)("arguments", v.arguments)("reached", v.reached);
}

void fields(auto &io, Is<Advance> auto &v)
{
    io.sparse("region", v.region).sparse("other", v.other).sparse("offset", v.offset);
    io.sparse("value", v.value);
}

void fields(auto &io, Is<Placement> auto &v)
{
    io.sparse("offset", v.offset)
        .sparse("row_pitch", v.rowPitch)
        .sparse("slice_pitch", v.slicePitch);
}

void fields(auto &io, Is<Rect> auto &v)
{
    io("width", v.width)("rows", v.rows)("slices", v.slices)
        .sparse("here", v.here)
        .sparse("there", v.there);
}

void fields(auto &io, Is<Operation> auto &v)
{
    io("action", v.action).sparse("region", v.region).sparse("other", v.other);
    io.sparse("offset", v.range.offset).sparse("size", v.range.size).sparse("value", v.value);
    io.sparse("stride", v.stride).sparse("step", v.step)("memory", v.kind)("launch", v.launch);
    io.sparse("other_offset", v.otherOffset)("rect", v.rect).sparse("from_host", v.fromHost);
    io.sparse("sets_up", v.setsUp).sparse("concludes", v.concludes).sparse("advance", v.advance);
}

void fields(auto &io, Is<Loop> auto &v)
{
    io("times", v.times)("body", v.body);
}

void fields(auto &io, Is<Replay> auto &v)
{
    io("set_up", v.setUp)("step", v.step);
}

void fields(auto &io, Is<Attempt> auto &v)
{
    fields(io, v.subject);
    io("step", v.step.name).required("size_bytes", v.step.size)("at", v.step.at);
    fields(io, v.outcome);
    io("finished", v.finished)("poisoned", v.poisoned)("seed", v.seed)("held_bytes", v.held);
    io("host_free_bytes", v.hostFree)("device_free_bytes", v.deviceFree);
    io.sparse("progress", v.progress);
    io("seconds", v.seconds)("calls", v.calls)("replay", v.replay);
}

void fields(auto &io, Is<Sample> auto &v)
{
    fields(io, v.subject);
    io("metric", v.metric)("series", v.series)("size_bytes", v.size)("at", v.at);
    io("value", v.value)("low", v.low)("high", v.high).required("unit", v.unit);
    io.required("status", v.status)("reason", v.reason)("cause", v.cause);
    io("steadiness", v.steadiness)("turns", v.turns);
}

void fields(auto &io, Is<Host> auto &v)
{
    io("system", v.system)("kernel", v.kernel)("architecture", v.architecture);
    io("total_bytes", v.memory.total)("available_bytes", v.memory.available);
    io("swap_free_bytes", v.memory.swapFree)("swap_used_bytes", v.memory.swapUsed);
}

void fields(auto &io, Is<Trial> auto &v)
{
    io.required("device", v.device)("variant", v.variant)("switches", v.switches);
    io("samples", v.samples);
    io("attempts", v.attempts)("jobs_done", v.jobsDone)("driver_text", v.driverText);
}

void fields(auto &io, Is<Run> auto &v)
{
    io("id", v.id)("label", v.label)("note", v.note)("origin", v.origin);
    io("private_words", v.privateWords)("started", v.started)("program", v.program);
    io("complete", v.complete)("host", v.host)("plan", v.plan)("trials", v.trials);
}

// clang-format off
void fields(auto &io, Is<TrialStarted> auto &v) { io("trial", v.trial); }
void fields(auto &io, Is<DeviceOpened> auto &v) { io("device", v.device); }
void fields(auto &io, Is<StepStarted> auto &v) { io("attempt", v.attempt); }
void fields(auto &io, Is<CallStarted> auto &v) { io("call", v.call); }
void fields(auto &io, Is<StepEnded> auto &v) { io.required("outcome", v.outcome)("seconds", v.seconds)("replay", v.replay); }
void fields(auto &io, Is<Operations> auto &v) { io("list", v.list); }
void fields(auto &io, Is<SampleTaken> auto &v) { io("sample", v.sample); }
void fields(auto &io, Is<DriverPrinted> auto &v) { io("text", v.text); }

void fields(auto &io, Is<Measure> auto &v) { io("device", v.device)("run", v.run); }
void fields(auto &io, Is<Request> auto &v) { io("number", v.number).required("body", v.body); }
void fields(auto &io, Is<Hello> auto &v) { io("version", v.version); }
void fields(auto &io, Is<Progress> auto &v) { io("share", v.share); }
void fields(auto &io, Is<OpenDevice> auto &v) { io("device", v.device)("run", v.run); }
void fields(auto &io, Is<CreateRegion> auto &v) { io("memory", v.kind)("size", v.size)("filling", v.filling); }
void fields(auto &io, Is<UseRegion> auto &v) { io("region", v.region)("work", v.work); }
void fields(auto &io, Is<Element> auto &v) { io("scalar", v.scalar)("big_endian", v.bigEndian); }
void fields(auto &io, Is<Constant> auto &v) { io("bytes", v.bytes); }
void fields(auto &io, Is<Ramp> auto &v) { io("element", v.element); }
void fields(auto &io, Is<Needle> auto &v) { io("bytes", v.bytes); }
void fields(auto &io, Is<Interval> auto &v) { io("element", v.element)("least", v.least)("most", v.most)("magnitude", v.magnitude); }
void fields(auto &io, Is<Read> auto &v) { io("range", v.range); }
void fields(auto &io, Is<Write> auto &v) { io("offset", v.offset)("bytes", v.bytes); }
void fields(auto &io, Is<Undo> auto &v) { io("redo", v.redo); }
void fields(auto &io, Is<Fill> auto &v) { io("range", v.range)("filling", v.filling); }
void fields(auto &io, Is<Load> auto &v) { io("range", v.range)("path", v.path); }
void fields(auto &io, Is<Save> auto &v) { io("range", v.range)("path", v.path); }
void fields(auto &io, Is<Find> auto &v) { io("range", v.range)("query", v.query); }
void fields(auto &io, Is<Summarise> auto &v) { io("range", v.range)("element", v.element)("cell", v.cell); }
void fields(auto &io, Is<RunKernel> auto &v) { io("source", v.source)("name", v.name)("items", v.items); }
void fields(auto &io, Is<Message> auto &v) { io("number", v.number).required("body", v.body); }
// clang-format on

void fields(auto &io, Is<Figures> auto &v)
{
    io("finite", v.finite)("nans", v.nans)("infinities", v.infinities)("least", v.leastKey);
    io("most", v.mostKey)("mean", v.mean)("zero", v.zero)("intact", v.intact);
}

void fields(auto &io, Is<RegionAnswer> auto &v)
{
    io("region", v.region)("address", v.sharedAddress)("bytes", v.bytes)("place", v.place);
    io("cells", v.cells)("log", v.buildLog)("items", v.items);
}

void fields(auto &io, Is<Reply> auto &v)
{
    io("outcome", v.outcome)("context_lost", v.contextLost)("devices", v.devices);
    io("answer", v.answer);
}

} // namespace clmemlab
