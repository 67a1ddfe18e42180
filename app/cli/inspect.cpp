#include "cli/commands.h"
#include "cli/terminal.h"
#include "control/files.h"
#include "control/localmachine.h"
#include "inspect/filejobs.h"
#include "inspect/queries.h"
#include "inspect/wording.h"
#include "inspector/listingpainter.h"
#include "output/formats.h"
#include "report/devices.h"
#include "report/overview.h"
#include "text/outcomes.h"

#include <QBuffer>
#include <QEventLoop>

namespace clmemlab {
namespace {

constexpr Bytes usualLength = 256_B;
constexpr std::uint64_t mostRowsInPicture = 512;
constexpr int mostColumnsInPicture = 1000;

// Ends the command, with a complaint if there is one.
struct Stop
{
    Exit status;
    Text why{};
};

template <typename T>
T required(Result<T> result, Exit otherwise = Exit::CouldNot)
{
    if (!result)
        throw Stop{otherwise, result.error()};
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

// The options, checked before anything is allocated.
struct Order
{
    ValueType type;
    Listing listing;
    Listing rowEach; // a value or a record in each row
    Filling filling;
    std::optional<Load> load{};
    std::optional<RunKernel> kernel{};
    std::optional<Query> query{};
};

Order orderOf(const InspectCommand &command, const Device &device)
{
    ValueType type = command.type.value_or(ValueType{});
    type.element.bigEndian = command.bigEndian;
    const auto shown = command.type ? std::optional(type) : std::nullopt;
    Order order{
        type,
        {},
        byteListing(shown, 1_B, false),
        required(parseFilling(command.filling.value_or(command.load ? "zeros" : "pattern"), type),
                 Exit::Usage)};
    if (command.query)
        order.query = required(parseQuery(*command.query, type.element), Exit::Usage);
    order.listing =
        byteListing(shown, 16_B, order.query && std::holds_alternative<Pattern>(*order.query));
    if (command.declaration) {
        const QString source = QFile::exists(*command.declaration)
                                   ? required(readSourceFile(*command.declaration))
                                   : *command.declaration;
        order.listing =
            recordListing(required(parseRecord(source, {device.addressBits / 8}), Exit::Usage));
        order.listing.bigEndian = command.bigEndian;
        order.rowEach = order.listing;
    }
    if (command.load)
        order.load = required(loadRequest(command.load->first, command.load->second, command.size));
    if (command.kernel)
        order.kernel = {required(readSourceFile(*command.kernel)).toStdString(),
                        {},
                        std::max<std::uint64_t>(command.size / order.rowEach.rowSize, 1)};

    const Bytes least = command.length.value_or(1_B);
    if (command.at + least > command.size)
        throw Stop{Exit::Usage,
                   Text::tr("%1 from offset %2 is beyond the region, which has %3.")
                       .arg(sizeText(least), placeText(command.at), exactSizeText(command.size))};
    return order;
}

// A region whose work is waited for.
class Inspection
{
public:
    Inspection(const Target &target, const InspectCommand &command, const Filling &filling)
        : m_session(std::make_shared<Session>(target, command.plan, localMachine()))
    {
        QObject::connect(m_session.get(), &Session::progressed,
                         [](double share) { showProgress(percentText(share)); });
        onInterrupt(m_loop, [this] { m_loop.exit(1); });
        m_region = await<std::shared_ptr<LiveRegion>>([&](const auto &handler) {
            LiveRegion::create(m_session, {command.kind, command.size, filling}, &m_loop, handler);
        });
    }

    [[nodiscard]] const Run &run() const { return m_session->run(); }

    RegionAnswer perform(const RegionWork &work)
    {
        return await<RegionAnswer>(
            [&](const auto &handler) { m_region->perform(work, &m_loop, handler); });
    }

    void save(Range range, const QString &path)
    {
        await<RegionAnswer>(
            [&](const auto &handler) { saveRange(*m_region, range, path, &m_loop, handler); });
    }

    std::unique_ptr<Source> read(Range range)
    {
        return std::make_unique<RecordedSource>(
            QString(), range.end(), Mismatch{range.offset, {}, perform(Read{range}).bytes});
    }

    // A piece at a time, so that any length takes little memory.
    void list(const Listing &listing, const auto &lineOf, const auto &write)
    {
        const std::uint64_t step = std::max<std::uint64_t>(256_KiB / listing.rowSize, 1);
        for (std::uint64_t first = listing.rowOf(listing.extent.offset); first <= listing.lastRow();
             first += step) {
            const std::uint64_t last = std::min(first + step - 1, listing.lastRow());
            const auto source = read(hullOf(listing.rangeOf(first), listing.rangeOf(last)));
            QString text;
            for (std::uint64_t row = first; row <= last; ++row)
                text += lineOf(listing, *source, row);
            if (!write(text.toUtf8()))
                return;
        }
    }

private:
    template <typename T>
    T await(const auto &start)
    {
        Result<T> result = failure({});
        start([&](const Result<T> &answer) {
            result = answer;
            m_loop.quit();
        });
        if (m_loop.exec() != 0)
            throw Stop{Exit::Interrupted};
        return required(result);
    }

    QEventLoop m_loop;
    std::shared_ptr<Session> m_session;
    std::shared_ptr<LiveRegion> m_region;
};

Listing over(Listing listing, Range range)
{
    listing.extent = range;
    listing.origin = range.offset;
    return listing;
}

void listText(Inspection &inspection, const Listing &listing, const auto &write)
{
    write(headingText(listing).toUtf8());
    inspection.list(listing, rowText, write);
}

void savePng(Inspection &inspection, const InspectCommand &command, const Listing &listing,
             const QString &path)
{
    if (listing.extent.size > listing.rowSize * mostRowsInPicture
        || listing.width() > mostColumnsInPicture)
        throw Stop{Exit::Usage, Text::tr("A picture has at most %1 rows of %2 characters.")
                                    .arg(QString::number(mostRowsInPicture),
                                         QString::number(mostColumnsInPicture))};
    const Trial &trial = inspection.run().trials.front();
    const Texts caption{
        Text::tr("%1 of %2 memory").arg(exactSizeText(command.size), kindText(command.kind)),
        sourceText(inspection.run(), trial)};
    QBuffer png;
    listingPicture(listing, *inspection.read(listing.extent), caption.in(Medium::File),
                   landmarksOf(reportedMaximum(trial.device, command.kind)))
        .save(&png, "PNG");
    required(writeWhole(path, png.data()));
}

void saveListing(Inspection &inspection, const Order &order, Range range, const QString &path)
{
    required(writeWhole(path, [&](const Append &write) {
        if (extensionOf(path) == "txt") {
            listText(inspection, over(order.listing, range), write);
            return;
        }
        write(csvHeading(order.rowEach).toUtf8());
        inspection.list(over(order.rowEach, range), csvLine, write);
    }));
}

void inspectOn(const Target &target, const InspectCommand &command, const QStringList &outputs)
{
    const Order order = orderOf(command, target.device);
    tell(Text::tr("%1 of %2 memory").arg(exactSizeText(command.size), kindText(command.kind)) + ", "
         + deviceTitle(target.device));
    Inspection inspection(target, command, order.filling);
    if (order.load)
        inspection.perform(*order.load);
    if (const std::string log = order.kernel ? inspection.perform(*order.kernel).buildLog : "";
        !log.empty())
        tell(qText(log));

    Range range{command.at, command.length.value_or(command.size - command.at)};
    const Element element = order.type.element;
    if (command.figures) {
        const Range scalars{range.offset, roundDown(range.size, sizeOf(element.scalar))};
        const auto cells =
            inspection
                .perform(Summarise{scalars, element, cellFor(scalars.size, element.scalar, 1)})
                .cells;
        printResult((figuresText(cells, element.scalar) + '\n').onScreen().toUtf8());
    }
    if (order.query) {
        const auto match = inspection.perform(Find{range, *order.query}).place;
        if (!match)
            throw Stop{Exit::CouldNot, Text::tr("There is no match.")};
        printResult(
            (Text::tr("Found at %1.").arg(placeText(match->offset)) + '\n').onScreen().toUtf8());
        range = {match->offset, range.end() - match->offset};
    }

    const Bytes shortLength = roundUp(usualLength, order.listing.rowSize);
    const Range listed =
        command.length && !order.query ? range : overlapOf(range, {range.offset, shortLength});
    if (outputs.isEmpty() && !command.figures)
        listText(inspection, over(order.listing, listed), printResult);
    for (const QString &path : outputs) {
        if (extensionOf(path) == "bin")
            inspection.save(range, path);
        else if (isPicture(path))
            savePng(inspection, command, over(order.listing, listed), path);
        else
            saveListing(inspection, order, listed, path);
    }
}

} // namespace

Exit execute(const InspectCommand &command, const QStringList &outputs)
{
    Survey survey(command.plan.timeout, localMachine());
    if (!waitFor(survey))
        return Exit::Interrupted;
    const auto targets = chooseTargets(survey.inventory(), command.device);
    if (!targets)
        return targets.error();
    try {
        if (targets->size() > 1)
            throw Stop{Exit::Usage, Text::tr("Name one device.")};
        survey.takeWorker(targets->front().driver); // ends them all, as the session starts its own
        inspectOn(targets->front(), command, outputs);
    } catch (const Stop &stop) {
        if (!stop.why.isEmpty())
            complain(stop.why);
        return stop.status;
    }
    return Exit::Ran;
}

} // namespace clmemlab
