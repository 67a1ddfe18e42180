#include "report/sections/moving.h"

#include "analysis/routes.h"
#include "text/outcomes.h"

namespace clmemlab {

namespace {

using catalogue::Transfer;

Text timeText(double seconds)
{
    return seconds < 1e-3 ? numberText(seconds * 1e6) + " µs" : numberText(seconds * 1e3) + " ms";
}

Text millisecondsText(std::optional<double> seconds)
{
    return seconds ? numberText(*seconds * 1e3) : absentText();
}

// What a program does when nobody has thought about it.
bool isPlain(const RouteTime &time)
{
    return time.kind == MemoryKind::Buffer && time.route == Transfer::pageable;
}

Text answerText(const std::vector<RouteTime> &times, Bytes size)
{
    const RouteTime &best = times.front();
    const auto plain = std::ranges::find_if(times, isPlain);
    if (plain != times.end() && plain->rank == 1)
        return Text::tr("For %1, a plain clEnqueueWriteBuffer and clEnqueueReadBuffer are as fast "
                        "as anything (%2 there and back).")
            .arg(sizeText(size), timeText(plain->roundTrip));
    const auto ties = std::ranges::count(times, 1, &RouteTime::rank);
    const Text how = routeText(best.kind, best.route);
    Text answer =
        ties > 1
            ? Text::tr("For %1, %2 ways are too close to tell apart. The first takes %3 there and "
                       "back: %4, on %5 memory.")
                  .arg(sizeText(size), QString::number(ties), timeText(best.roundTrip), how,
                       kindText(best.kind))
            : Text::tr("For %1, the fastest is %2, on %3 memory (%4 there and back).")
                  .arg(sizeText(size), how, kindText(best.kind), timeText(best.roundTrip));
    if (plain != times.end())
        answer += ' '
                  + Text::tr("A plain write and read take %1 times as long.")
                        .arg(numberText(plain->roundTrip / best.roundTrip));
    return answer;
}

} // namespace

Text routeText(MemoryKind kind, std::string_view route)
{
    const Text copies = isSvm(kind) ? "clEnqueueSVMMemcpy" : "clEnqueueWriteBuffer/ReadBuffer";
    const Text map =
        factsOf(kind).needsMap ? qText(functionOf(Use::Map, kind)) : Text::tr("direct access");
    if (route == Transfer::pageable || route == Transfer::svmCopy)
        return Text::tr("%1 with malloc's memory").arg(copies);
    if (route == Transfer::pinned || route == Transfer::svmCopyPinned)
        return Text::tr("%1 with pinned memory").arg(copies);
    return route == Transfer::mapCopy ? Text::tr("%1 and memcpy").arg(map)
                                      : Text::tr("%1, working in place").arg(map);
}

void addMoving(Page &page, const Trial &trial, Bytes size)
{
    const std::vector<RouteTime> times = rankRoutes(trial, size);
    if (times.empty())
        return;
    page.say(answerText(times, size), Paragraph::Tone::Heading);
    if (size > trial.device.globalSize)
        page.say(Text::tr("That is more than the device has, so it must move in parts."),
                 Paragraph::Tone::Notice);
    Table table{.columns = {Text::tr("Rank"), Text::tr("Calls"), Text::tr("Memory"),
                            Text::tr("There and back, ms"), Text::tr("Up, ms"),
                            Text::tr("Down, ms")},
                .numberColumns = {3, 4, 5}};
    for (const RouteTime &time : times) {
        Text rank = QString::number(time.rank);
        if (std::ranges::count(times, time.rank, &RouteTime::rank) > 1)
            rank = Text::tr("%1, tied").arg(rank);
        table.rows << Texts{
            rank.standingFor(time.rank).marked(time.rank == 1 ? Mark::Good : Mark::None),
            routeText(time.kind, time.route),
            kindText(time.kind),
            millisecondsText(time.roundTrip),
            millisecondsText(time.upload),
            millisecondsText(time.download)};
    }
    page.show(table);
    Text method =
        Text::tr("There and back includes one core writing and reading the data, and a kernel in "
                 "between. A dash is a way that moves no data, or was not timed by itself.");
    if (const Bytes largest = times.front().largestTimed; size > largest)
        method += ' '
                  + Text::tr("Round trips were timed up to %1, so these times are extrapolated.")
                        .arg(sizeText(largest));
    page.say(method, Paragraph::Tone::Quiet);
}

} // namespace clmemlab
