#include "text/names.h"

#include "model/scalar.h"

namespace clmemlab {

QString kindText(const std::optional<MemoryKind> &kind)
{
    return kind ? qText(nameOf(*kind)) : QString();
}

QString subjectText(const Subject &subject)
{
    return (qText(subject.experiment) + ' ' + kindText(subject.kind)).trimmed();
}

QString joined(const std::vector<std::string> &words, const QString &separator)
{
    QStringList list;
    std::ranges::transform(words, std::back_inserter(list), qText);
    return list.join(separator);
}

QString platformText(const Device &device)
{
    switch (familyOf(device)) {
    case DriverFamily::Pocl: return "PoCL";
    case DriverFamily::Amd: return "AMD APP";
    default: return printable(qText(device.platform)).simplified();
    }
}

QString deviceTitle(const Device &device)
{
    const QString name = printable(qText(device.name)).simplified();
    return device.platform.empty() ? name : QString("%1 (%2)").arg(name, platformText(device));
}

QString shapeText(const Shape &shape)
{
    QStringList axes;
    for (const std::uint64_t length : shape)
        axes << QString::number(length);
    return axes.join('x');
}

QString elementText(const Volume &volume)
{
    return (numPysScalar(volume.type) ? "cl_" : "") + qText(volume.type);
}

QString volumeArgument(const Volume &volume)
{
    const QString shape = shapeText(volume.shape);
    return volume.type.empty() ? shape : shape + ':' + elementText(volume);
}

} // namespace clmemlab
