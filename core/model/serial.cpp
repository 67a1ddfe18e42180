// Run files, device lists and frames. They share this file because the JSON library compiles
// slowly.
#include "model/devicelist.h"
#include "model/json.h"
#include "model/runfile.h"

#include <cstring>

namespace clmemlab {
namespace {

constexpr std::string_view runFileFormat = "clmemlab-run";

std::string pretty(const json::Value &value)
{
    // A driver's text need not be UTF-8.
    return value.dump(1, ' ', false, json::Value::error_handler_t::replace) + '\n';
}

std::string framed(const json::Value &value)
{
    std::string frame(sizeof(FrameLength), '\0');
    json::Value::to_cbor(value, frame);
    const auto length = static_cast<FrameLength>(frame.size() - sizeof(FrameLength));
    std::memcpy(frame.data(), &length, sizeof length);
    return frame;
}

template <typename T>
tl::expected<T, std::string> fromValue(const json::Parsed &value)
{
    try {
        T result;
        json::Reader::read(value, result);
        return result;
    } catch (const json::WrongField &wrong) {
        return tl::unexpected(wrong.path + " must be " + wrong.wanted);
    }
}

template <typename T>
tl::expected<T, std::string> fromCbor(std::string_view cbor)
{
    try {
        return fromValue<T>(json::Parsed::from_cbor(cbor));
    } catch (const json::Parsed::exception &error) {
        return tl::unexpected(error.what());
    }
}

} // namespace

std::string toFrame(const Request &request)
{
    return framed(json::Writer(true).write(request));
}

std::string toFrame(const Message &message)
{
    return framed(json::Writer(true).write(message));
}

std::optional<std::string_view> takeFrame(std::string_view &bytes)
{
    FrameLength length = 0;
    if (bytes.size() < sizeof length)
        return std::nullopt;
    std::memcpy(&length, bytes.data(), sizeof length);
    if (length > largestFrame.count)
        return "";
    if (bytes.size() - sizeof length < length)
        return std::nullopt;
    return std::exchange(bytes, bytes.substr(sizeof length + length)).substr(sizeof length, length);
}

tl::expected<Request, std::string> readRequest(std::string_view cbor)
{
    return fromCbor<Request>(cbor);
}

tl::expected<Message, std::string> readMessage(std::string_view cbor)
{
    return fromCbor<Message>(cbor);
}

std::string toRunFile(const Run &run, const WordedFindings &findings)
{
    json::Value file{
        {"format", runFileFormat}, {"version", runFileVersion}, {"findings", findings}};
    file.update(json::Writer(false).write(run));
    return pretty(file);
}

tl::expected<Run, RunFileError> readRunFile(std::string_view text)
{
    using enum RunFileError::Kind;
    json::Parsed file;
    try {
        file = json::Parsed::parse(text.data(), text.data() + text.size());
    } catch (const json::Parsed::exception &error) {
        const std::string_view what = error.what();
        return tl::unexpected(RunFileError{NotJson, std::string(what.substr(what.find(' ') + 1))});
    }
    if (!file.is_object() || file["format"] != runFileFormat)
        return tl::unexpected(RunFileError{Foreign});
    if (!file["version"].is_number_unsigned() || file["version"] < 1)
        return tl::unexpected(RunFileError{Damaged, ".version must be a whole number from 1"});
    if (file["version"] > runFileVersion)
        return tl::unexpected(RunFileError{Newer, file["version"].dump()});
    return fromValue<Run>(file).map_error(
        [](const std::string &why) { return RunFileError{Damaged, why}; });
}

std::string toDeviceListJson(const std::vector<Device> &devices,
                             const std::vector<std::string> &problems)
{
    json::Value list = json::Value::array();
    for (const Device &device : devices) {
        json::Value entry{{"index", list.size()}};
        entry.update(json::Writer(false).write(device));
        list.push_back(entry);
    }
    return pretty({{"format", "clmemlab-devices"},
                   {"version", 1},
                   {"devices", list},
                   {"problems", problems}});
}

} // namespace clmemlab
