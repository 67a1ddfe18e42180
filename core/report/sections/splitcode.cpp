#include "report/sections/splitcode.h"

#include "text/text.h"

namespace clmemlab {

namespace {

QString creationIn(MemoryKind kind)
{
    const KindFacts facts = factsOf(kind);
    const QString flags =
        "CL_MEM_READ_WRITE" + (facts.flagName.empty() ? QString() : " | " + qText(facts.flagName));
    if (!isSvm(kind))
        return QString("clCreateBuffer(context, %1, bytes, %2, &error);")
            .arg(flags, facts.overPages ? "host + first * @_ELEMENT_BYTES" : "NULL");
    const QString call = isPlainHostMemory(kind)
                             ? "malloc(bytes)"
                             : QString("clSVMAlloc(context, %1, bytes, 0)").arg(flags);
    return call
           + ";\n        if (!chunks[i])\n            error = CL_MEM_OBJECT_ALLOCATION_FAILURE;";
}

// "(i0 * 512 + i1) * 256 + i2"
QString indexIn(const Shape &shape)
{
    QString index = "i0";
    for (std::size_t axis = 1; axis < shape.size(); ++axis)
        index = QString(axis > 1 ? "(%1) * %2 + i%3" : "%1 * %2 + i%3")
                    .arg(index, QString::number(shape[axis]), QString::number(axis));
    return index;
}

} // namespace

QString splitCode(const QString &name, const Volume &volume, Bytes chunk, MemoryKind kind)
{
    const Bytes element = std::max(volume.element, 1_B);
    QStringList axes;
    for (std::size_t axis = 0; axis < std::max<std::size_t>(volume.shape.size(), 1); ++axis)
        axes << "cl_ulong i" + QString::number(axis);
    QStringList parameters{isPlainHostMemory(kind) ? QString() : "cl_context context",
                           factsOf(kind).overPages && !isSvm(kind) ? "char *host" : QString(),
                           isSvm(kind) ? "void *chunks[@_CHUNKS]" : "cl_mem chunks[@_CHUNKS]"};
    parameters.removeAll(QString());
    const QString code =
        QString(
            "#define @_CHUNKS %1\n"
            "#define @_ELEMENTS %2ULL\n"
            "#define @_PER_CHUNK %3ULL\n"
            "#define @_ELEMENT_BYTES %4\n"
            "\n"
            "/* A driver may refuse a chunk only at its first use, so check that too. */\n"
            "cl_int $_create(%5)\n"
            "{\n"
            "    cl_int error = CL_SUCCESS;\n"
            "    for (cl_ulong i = 0; i < @_CHUNKS && error == CL_SUCCESS; ++i) {\n"
            "        cl_ulong first = i * @_PER_CHUNK, left = @_ELEMENTS - first;\n"
            "        size_t bytes = (left < @_PER_CHUNK ? left : @_PER_CHUNK) * @_ELEMENT_BYTES;\n"
            "        chunks[i] = %6\n"
            "    }\n"
            "    return error;\n"
            "}\n"
            "\n"
            "void $_locate(%7, cl_ulong *chunk, cl_ulong *element)\n"
            "{\n"
            "    cl_ulong index = %8;\n"
            "    *chunk = index / @_PER_CHUNK;\n"
            "    *element = index % @_PER_CHUNK;\n"
            "}\n")
            .arg(QString::number(roundUp(volume.size(), chunk) / chunk),
                 QString::number(volume.size() / element), QString::number(chunk / element),
                 QString::number(element.count), parameters.join(", "), creationIn(kind),
                 axes.join(", "), indexIn(volume.shape));
    return QString(code).replace('@', name.toUpper()).replace('$', name);
}

} // namespace clmemlab
