#include "report/formats/reproducer/statements.h"

#include "model/kernels.h"
#include "model/operationlog.h"
#include "text/text.h"

namespace clmemlab {
namespace {

QString number(std::uint64_t value)
{
    return QString::number(value) + (value > std::numeric_limits<std::int32_t>::max() ? "ULL" : "");
}

// A number in a loop over `i`.
template <typename T>
QString advancing(T start, T advance)
{
    if (advance == 0)
        return number(start);
    const bool falls = advance > std::numeric_limits<T>::max() / 2;
    const T amount = falls ? T{} - advance : advance;
    return number(start) + (falls ? " - i" : " + i")
           + (amount == 1 ? QString() : " * " + number(amount));
}

// How far into ordinary host memory it may reach.
Bytes ordinaryMemoryFor(const Operation &operation)
{
    switch (operation.action) {
    case Action::Create:
        return operation.fromHost ? operation.otherOffset + operation.range.size : 0_B;
    case Action::Read:
    case Action::Write:
    case Action::HostBlank:
    case Action::HostCopy: return operation.otherOffset + operation.range.size;
    case Action::HostRamp:
    case Action::HostSum:
        return operation.other == 0 ? operation.otherOffset + operation.range.end() : 0_B;
    case Action::HostFill:
    case Action::HostCheck:
    case Action::ReadRect:
    case Action::WriteRect: {
        const Rect rect = operation.rect.value_or(Rect{});
        return operation.otherOffset + rect.extent(rect.there).end() + operation.stride;
    }
    default: return 0_B;
    }
}

// Writes one operation, and notes what it needs.
class Writer
{
public:
    Writer(Statements &statements, const Operation &operation)
        : m_statements(&statements), m_operation(&operation),
          m_region(advancing(operation.region, operation.advance.region)),
          m_other(advancing(operation.other, operation.advance.other)),
          m_offset(advancing(operation.range.offset.count, operation.advance.offset)),
          m_size(number(operation.range.size.count)),
          m_value(advancing(operation.value, operation.advance.value))
    {}

    QString statement()
    {
        switch (m_operation->action) {
        case Action::Create: return creation();
        case Action::Release: return call("release", {m_region});
        case Action::Fill: return call(proving("fill"), {m_region, m_offset, m_size, m_value});
        case Action::Check: return call(proving("check"), {m_region, m_offset, m_size, m_value});
        case Action::Renew: return call("renew", {});
        case Action::Witness: return onWindows("witness");
        case Action::WitnessByMap: return onWindows("witnessByMap");
        case Action::Probe: return onWindows(proving("fill")) + ", " + onWindows(proving("check"));
        case Action::Invert:
            m_statements->kernelFiles.emplace(callsFile);
            m_statements->kernels.insert("invert");
            return call("invert", {m_region, rect()});
        case Action::Read:
            return call("readRegion", {m_region, m_offset, m_size, otherHost(), blocking()});
        case Action::Write:
            if (m_operation->step == static_cast<std::uint64_t>(Form::FromReadOnly))
                return call("writeConstants", {m_region, m_offset, m_size, otherHost()});
            return call("writeRegion", {m_region, m_offset, m_size, otherHost(), blocking()});
        case Action::ReadRect: return call("readRect", {m_region, rect(), otherHost()});
        case Action::WriteRect: return call("writeRect", {m_region, rect(), otherHost()});
        case Action::FillRepeating:
            return call("fillRepeating", {m_region, m_offset, m_size, m_value, stride()});
        case Action::CheckRepeating:
            proving("peek");
            return call("checkRepeating", {m_region, m_offset, m_size, m_value, stride()});
        case Action::Copy:
            return call("copy", {m_region, m_offset, m_size, m_other,
                                 number(m_operation->otherOffset.count)});
        case Action::CopyRect: return call("copyRect", {m_region, rect(), m_other});
        case Action::Migrate: return call("migrate", {m_region, m_value});
        case Action::NoteMemory: return "const size_t before = " + call("memoryInUse", {});
        case Action::CheckMemory: return call("checkMemory", {"before", m_value});
        case Action::SubBuffer: return call("subBuffer", {m_region, m_other, m_offset, m_size});
        case Action::Map: return call("map", {m_region, m_offset, m_size, m_value});
        case Action::Unmap: return call("unmap", {m_region});
        case Action::Launch: return launch(m_operation->launch.value_or(KernelCall{}));
        case Action::HostFill: return call("fillRows", {otherHost(), rect(), m_value});
        case Action::HostCheck: return call("checkRows", {otherHost(), rect(), m_value, stride()});
        case Action::HostBlank: return QString("memset(%1, BLANK, %2)").arg(otherHost(), m_size);
        case Action::HostCopy:
            return QString("memcpy(%1, %2, %3)").arg(host(m_other), host(m_region), m_size);
        case Action::HostRamp:
            return call("ramp",
                        {words(), m_size, stride(), rampStart(), number(m_operation->step)});
        case Action::HostSum: return call("checkSum", {words(), m_size, stride(), m_value});
        }
        return {};
    }

private:
    QString call(const QString &helper, const QStringList &arguments)
    {
        m_statements->helpers << helper;
        return helper + '(' + arguments.join(", ") + ')';
    }

    QString host(const QString &region) { return call("host", {region}); }
    QString otherHost()
    {
        const Bytes offset = m_operation->otherOffset;
        return offset == 0_B ? host(m_other) : host(m_other) + " + " + number(offset.count);
    }

    QString words() { return otherHost() + " + " + m_offset; }
    [[nodiscard]] QString stride() const { return number(m_operation->stride.count); }
    [[nodiscard]] QString blocking() const
    {
        return m_operation->step == 0 ? "CL_TRUE" : "CL_FALSE";
    }

    [[nodiscard]] QString rect() const
    {
        const Rect rect = m_operation->rect.value_or(Rect{});
        const auto placement = [](const Placement &in) {
            return QString("{%1, %2, %3}")
                .arg(number(in.offset.count), number(in.rowPitch.count),
                     number(in.slicePitch.count));
        };
        return QString("(Rect){{%1, %2, %3}, %4, %5}")
            .arg(number(rect.width.count), number(rect.rows), number(rect.slices),
                 placement(rect.here), placement(rect.there));
    }

    [[nodiscard]] QString rampStart() const
    {
        return m_operation->region == 0
                   ? m_value
                   : QString("(size_t)region[%1].svm + %2").arg(m_region, m_value);
    }

    QString onWindows(const QString &helper)
    {
        m_statements->helpers << helper;
        return call("onWindows", {helper, m_region, m_value});
    }

    // The helper and the kernel have the same name.
    QString proving(const std::string &kernel)
    {
        m_statements->kernelFiles.emplace(proofFile);
        m_statements->kernels.insert(kernel);
        if (kernel == "check")
            m_statements->kernels.insert("peek");
        return qText(kernel);
    }

    QString creation()
    {
        const MemoryKind kind = m_operation->kind.value_or(MemoryKind::Buffer);
        const KindFacts facts = factsOf(kind);
        m_statements->usesSvm |= isSvm(kind);
        m_statements->largestRegion =
            std::max(m_statements->largestRegion, m_operation->range.size);
        QString pointer =
            facts.overPages ? call("alignedPages", {m_region, m_size, m_value}) : "NULL";
        QString flags = facts.flagName.empty() ? "0" : qText(facts.flagName);
        if (m_statements->large.flag != 0)
            flags += " | " + number(m_statements->large.flag);
        if (m_operation->fromHost && facts.overPages) {
            pointer = QString("memcpy(%1, %2, %3)").arg(pointer, otherHost(), m_size);
        } else if (m_operation->fromHost) {
            pointer = otherHost();
            flags += " | CL_MEM_COPY_HOST_PTR";
        }
        if (isPlainHostMemory(kind))
            return call("useHostMemory", {m_region, m_size, pointer});
        return isSvm(kind) ? call("createSvm", {m_region, m_size, flags})
                           : call("createBuffer", {m_region, m_size, flags, pointer});
    }

    QString launch(const KernelCall &launch)
    {
        m_statements->kernelFiles.insert(launch.file);
        m_statements->kernels.insert(launch.name);
        QString kernel = QString("kernelOf(%1, %2, %3)")
                             .arg(sourceName(launch.file),
                                  cString(qText(launch.options) + m_statements->large.option),
                                  cString(qText(launch.name)));
        if (!launch.reached.empty()) {
            QStringList regions;
            std::ranges::transform(launch.reached, std::back_inserter(regions), number);
            kernel = call("reaching", {kernel, "(int[]){" + regions.join(", ") + ", 0}"});
        }
        QString arguments;
        for (const auto &[region, value, wide] : launch.arguments)
            arguments += QString("{%1, %2, %3}, ")
                             .arg(number(region),
                                  region != 0 ? "0"
                                  : wide      ? "8"
                                              : "4",
                                  number(value));
        return call("launch", {kernel, number(launch.groups), number(launch.groupSize),
                               "(Argument[]){" + arguments + "{0}}"});
    }

    Statements *m_statements;
    const Operation *m_operation;
    QString m_region;
    QString m_other;
    QString m_offset;
    QString m_size;
    QString m_value;
};

} // namespace

QString cString(const QString &text)
{
    QString literal;
    for (const char byte : text.toUtf8()) {
        if (byte == '\n')
            literal += "\\n";
        else if (byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\' && byte != '?')
            literal += byte;
        else if (byte == '?')
            literal += "\\?";
        else
            literal += QString("\\%1").arg(static_cast<uchar>(byte), 3, 8, QChar('0'));
    }
    return '"' + literal + '"';
}

QString sourceName(std::string_view file)
{
    return qText(file).replace('.', '_');
}

void Statements::add(const std::vector<Loop> &loops)
{
    for (const Loop &loop : loops) {
        if (loop.times > 1)
            lines << QString("for (size_t i = 0; i < %1; ++i) {").arg(loop.times);
        for (const Operation &operation : loop.body) {
            lines << (loop.times > 1 ? "    " : "") + Writer(*this, operation).statement() + ';';
            for (const Operation &end : {operation, advanced(operation, loop.times - 1)}) {
                lastRegion = std::max(lastRegion, end.region);
                hostSize = std::max(hostSize, ordinaryMemoryFor(end));
            }
        }
        if (loop.times > 1)
            lines << "}";
    }
}

} // namespace clmemlab
