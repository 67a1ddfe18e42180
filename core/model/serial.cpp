// Run files, journals, device lists and frames. They share this file because the JSON library
// compiles slowly.
#include "model/devicelist.h"
#include "model/json.h"
#include "model/runfile.h"

#include <cstring>

namespace clmemlab {
namespace {

constexpr std::string_view runFileFormat = "clmemlab-run";
constexpr std::string_view journalFormat = "clmemlab-journal";
constexpr int journalVersion = 2;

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

// The parser recurses, so it is first shown that the nesting has an end.
class DepthCheck : public nlohmann::json_sax<json::Parsed>
{
public:
    // clang-format off
    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(number_integer_t) override { return true; }
    bool number_unsigned(number_unsigned_t) override { return true; }
    bool number_float(number_float_t, const string_t &) override { return true; }
    bool string(string_t &) override { return true; }
    bool binary(binary_t &) override { return true; }
    bool key(string_t &) override { return true; }
    bool start_object(std::size_t) override { return ++m_depth <= deepest; }
    bool start_array(std::size_t) override { return ++m_depth <= deepest; }
    bool end_object() override { return m_depth-- > 0; }
    bool end_array() override { return m_depth-- > 0; }
    bool parse_error(std::size_t, const std::string &, const json::Parsed::exception &) override { return false; }
    // clang-format on

private:
    static constexpr int deepest = 32;
    int m_depth = 0;
};

// The next whole frame of a journal, which anybody may have written.
std::optional<json::Parsed> takeEntry(std::string_view &bytes)
{
    const std::string_view cbor = takeFrame(bytes).value_or("");
    DepthCheck check;
    if (!json::Parsed::sax_parse(cbor, &check, nlohmann::json::input_format_t::cbor))
        return std::nullopt;
    return json::Parsed::from_cbor(cbor);
}

// Version 1 held the worker's frames, with each event under its place in this list.
json::Parsed eventOfVersion1(const json::Parsed &message)
{
    static constexpr std::array tags{TrialStarted::tag, DeviceOpened::tag, StepStarted::tag,
                                     CallStarted::tag,  StepEnded::tag,    ContextPoisoned::tag,
                                     SampleTaken::tag,  JobDone::tag,      DriverPrinted::tag,
                                     RunCompleted::tag};
    const json::Parsed &event = message.at("body").at(1);
    const auto place = event.at(0).get<std::size_t>();
    return json::Parsed::array({place < tags.size() ? tags.at(place) : "", event.at(1)});
}

tl::expected<Run, RunFileError> replay(const json::Parsed &start, std::string_view entries)
{
    using enum RunFileError::Kind;
    const bool isVersion1 = start.contains("body");
    if (!isVersion1 && start.at("format") != journalFormat)
        return tl::unexpected(RunFileError{Foreign});
    if (!isVersion1 && start.at("version") > journalVersion)
        return tl::unexpected(RunFileError{Newer, start.at("version").dump()});
    auto run = fromValue<Run>(isVersion1 ? start.at("body").at(1).at("run") : start.at("run"));
    for (auto entry = takeEntry(entries); entry && run; entry = takeEntry(entries)) {
        const auto event = fromValue<Event>(isVersion1 ? eventOfVersion1(*entry) : *entry);
        if (!event)
            return tl::unexpected(RunFileError{Damaged, "an event" + event.error()});
        clmemlab::apply(*run, *event);
    }
    return run.map_error([](const std::string &why) { return RunFileError{Damaged, why}; });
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

std::string toJournalStart(const Run &run)
{
    return framed({{"format", journalFormat},
                   {"version", journalVersion},
                   {"run", json::Writer(true).write(run)}});
}

std::string toJournalEntry(const Event &event)
{
    return framed(json::Writer(true).write(event));
}

tl::expected<Run, RunFileError> readJournal(std::string_view bytes)
{
    try {
        const auto start = takeEntry(bytes);
        if (!start)
            return tl::unexpected(RunFileError{RunFileError::Kind::Foreign});
        return replay(*start, bytes);
    } catch (const json::Parsed::exception &error) {
        return tl::unexpected(RunFileError{RunFileError::Kind::Damaged, error.what()});
    }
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
