#pragma once

#include "model/inspection.h"
#include "model/run.h"

#include <tl/expected.hpp>

namespace clmemlab {

// What the program asks of a worker.

struct ListDevices
{};

// Carries out the plan on a device, skipping the steps that the run's only trial already has.
struct Measure
{
    std::size_t device = 0; // its place in the driver's own list
    Run run{};
};

// Makes a context for the requests below. The run has the host, the plan and one empty trial.
struct OpenDevice
{
    std::size_t device = 0;
    Run run{};
};

struct CreateRegion
{
    MemoryKind kind = MemoryKind::Buffer;
    Bytes size{};
    Filling filling{};
};

struct UseRegion
{
    RegionId region = 0;
    RegionWork work{};
};

// Ends the request with the same number at its next slice.
struct Cancel
{};

struct Request
{
    using Body = std::variant<ListDevices, Measure, OpenDevice, CreateRegion, UseRegion, Cancel>;

    std::uint64_t number = 0;
    Body body{};
};

// What a worker sends: a greeting, then for each request any events and one reply.

struct Hello
{
    std::string version{};
};

// How much of the range in hand is done.
struct Progress
{
    double share = 0;
};

// What is about to be done, or in a timed loop has just been done.
struct Operations
{
    std::vector<Operation> list{};
};

struct Reply
{
    Outcome outcome{};
    bool contextLost = false; // the work is unfinished and needs a fresh worker
    std::vector<Device> devices{};
    RegionAnswer answer{};
};

struct Message
{
    std::uint64_t number = 0;
    std::variant<Hello, Event, Operations, Progress, Reply> body{};
};

// A frame is a 32-bit length in host order, then that many bytes of CBOR.
using FrameLength = std::uint32_t;
constexpr Bytes largestFrame = 64_MiB;

std::string toFrame(const Request &request);
std::string toFrame(const Message &message);
// Takes the CBOR of the first frame off `bytes`. Nothing until it is whole; empty if it is too
// long.
std::optional<std::string_view> takeFrame(std::string_view &bytes);
tl::expected<Request, std::string> readRequest(std::string_view cbor);
tl::expected<Message, std::string> readMessage(std::string_view cbor);

} // namespace clmemlab
