#include "inspect/records.h"

#include "inspect/tokens.h"

#include <QHash>
#include <bit>

namespace clmemlab {
namespace {

struct Mistake
{
    Token at;
    QString why;
};

struct Attributes
{
    bool packed = false;
    Bytes aligned = 1_B;
};

Record recordOf(ValueType type)
{
    const Bytes size = sizeOf(type.element.scalar);
    Record record{type.size(), type.size()};
    for (std::uint32_t lane = 0; lane < type.width; ++lane) {
        const QString name = type.width == 1   ? QString()
                             : type.width <= 4 ? QString('.') + "xyzw"[lane]
                                               : ".s" + QString::number(lane, 16);
        record.members.push_back({name, {size * lane, size}, type.element.scalar});
    }
    return record;
}

void embed(Record &outer, const Record &inner, const QString &name, Bytes offset)
{
    for (Member member : inner.members) {
        member.name.prepend(name);
        member.place.offset += offset;
        outer.members.push_back(member);
    }
}

bool isCharacter(const Record &type)
{
    return type.size == 1_B && type.members.size() == 1 && type.members[0].name.isEmpty()
           && type.members[0].scalar == Scalar::Char;
}

// Outside the parser, where lupdate mistakes its class.
Text notANumber()
{
    return Text::tr("expected a whole number from 1");
}

// A recursive descent over C's declarations. A record of size 0 is void, or not yet defined.
class Parser
{
public:
    Parser(const QString &source, Bytes pointerSize)
        : m_tokens(tokensOf(source)), m_address{{pointerSize == 4_B ? Scalar::Uint : Scalar::Ulong}}
    {}

    Record file()
    {
        std::vector<Declared> bare;
        while (!next().text.isEmpty()) {
            const bool isTypedef = accept({"typedef"});
            for (const Declared &declared : declaration(!isTypedef)) {
                if (isTypedef)
                    define(declared.name, declared.type);
                else if (!declared.name.isEmpty())
                    bare.push_back(declared);
            }
        }
        if (bare.empty() && m_last.size == 0_B)
            fail(Text::tr("expected a struct, such as struct { float4 position; int id; };"));
        return bare.empty() ? m_last : laidOut(bare, false, {});
    }

private:
    struct Declared
    {
        QString name;
        Record type;
        Attributes attributes{};
    };

    [[nodiscard]] const Token &next() const { return m_tokens[m_at]; }
    [[noreturn]] void fail(const Text &why) const { throw Mistake{next(), why.onScreen()}; }

    bool accept(const QStringList &words)
    {
        const bool found = words.contains(next().text);
        m_at += found ? 1 : 0;
        return found;
    }

    void expect(const QString &sign)
    {
        if (!accept({sign}))
            fail(Text::tr("expected “%1”").arg(sign));
    }

    QString acceptName()
    {
        const QString &text = next().text;
        const bool isName = !text.isEmpty() && (text[0].isLetter() || text[0] == '_');
        return isName ? m_tokens[m_at++].text : QString();
    }

    void skipQualifiers()
    {
        while (accept({"const", "volatile", "restrict", "global", "__global", "constant",
                       "__constant", "generic", "__generic"})) {
        }
    }

    void requireWithinLimits(Bytes size, std::size_t members) const
    {
        if (size > largestRecord || members > mostMembers || m_work > mostMembers * 64)
            fail(Text::tr("a record has at most %1 and %2 scalars")
                     .arg(sizeText(largestRecord), QString::number(mostMembers)));
    }

    void deeper()
    {
        if (++m_depth > deepestNesting)
            fail(Text::tr("this is nested more than %1 deep").arg(QString::number(deepestNesting)));
    }

    void define(const QString &name, const Record &type)
    {
        m_types[name] = type;
        if (type.size == 0_B)
            m_aliases[name] = m_lastTag;
    }

    // Sums and products of whole numbers.
    std::uint64_t number()
    {
        deeper();
        std::uint64_t sum = 0;
        do {
            std::uint64_t product = 1;
            do
                product = std::min(product * factor(), largestRecord.count + 1);
            while (accept({"*"}));
            sum += product;
        } while (accept({"+"}));
        --m_depth;
        return sum;
    }

    std::uint64_t factor()
    {
        if (accept({"("})) {
            const std::uint64_t inner = number();
            expect(")");
            return inner;
        }
        const auto value = next().text.toLower().remove('u').remove('l').toUInt(nullptr, 0);
        if (value == 0)
            fail(notANumber());
        ++m_at;
        return value;
    }

    void attributes(Attributes &found)
    {
        while (accept({"__attribute__"})) {
            expect("(");
            expect("(");
            do {
                if (accept({"packed", "__packed__"}))
                    found.packed = true;
                else if (accept({"aligned", "__aligned__"}))
                    found.aligned = std::max(found.aligned, Bytes{factor()});
                else
                    fail(Text::tr("only the attributes packed and aligned(N) are known"));
                if (!std::has_single_bit(found.aligned.count))
                    fail(Text::tr("an alignment is a power of two"));
            } while (accept({","}));
            expect(")");
            expect(")");
        }
    }

    Record laidOut(const std::vector<Declared> &members, bool isUnion, Attributes whole)
    {
        Record record{.alignment = whole.aligned};
        for (const auto &[name, type, own] : members) {
            const Bytes alignment =
                std::max(own.aligned, whole.packed || own.packed ? 1_B : type.alignment);
            const Bytes offset = isUnion ? 0_B : roundUp(record.size, alignment);
            embed(record, type, name.isEmpty() ? name : '.' + name, offset);
            record.size = std::max(record.size, offset + type.size);
            record.alignment = std::max(record.alignment, alignment);
            requireWithinLimits(record.size, record.members.size());
        }
        record.size = roundUp(record.size, record.alignment);
        return record;
    }

    Record structType(bool isUnion)
    {
        Attributes whole;
        attributes(whole);
        const QString tag = "struct " + acceptName();
        m_lastTag = tag;
        if (!accept({"{"}))
            return m_types.value(tag);
        deeper();
        std::vector<Declared> members;
        do
            std::ranges::copy(declaration(true), std::back_inserter(members));
        while (!accept({"}"}));
        --m_depth;
        attributes(whole);
        return m_last = m_types[tag] = laidOut(members, isUnion, whole);
    }

    // "unsigned", "unsigned short int", "long"
    std::optional<ValueType> integerType()
    {
        const std::size_t start = m_at;
        QString name = "int";
        QString sign;
        for (QString word = next().text;
             accept({"signed", "unsigned", "char", "short", "int", "long"}); word = next().text) {
            if (word == "unsigned")
                sign = "u";
            else if (word != "signed" && word != "int")
                name = word;
        }
        return m_at == start ? std::nullopt : typeNamed(sign + name);
    }

    Record baseType()
    {
        const QString name = next().text;
        if (accept({"struct", "union"}))
            return structType(name == "union");
        if (const auto integer = integerType())
            return recordOf(*integer);
        if (accept({"size_t", "uintptr_t"}))
            return recordOf(m_address);
        if (accept({"ptrdiff_t", "intptr_t"}))
            return recordOf({{m_address.size() == 4_B ? Scalar::Int : Scalar::Long}});
        const auto builtIn = typeNamed(name);
        if (!builtIn && !m_types.contains(name) && name != "void")
            fail(name.isEmpty() ? Text::tr("expected “%1”").arg("}")
                                : Text::tr("“%1” is not a known type").arg(name.left(40)));
        ++m_at;
        return m_types.contains(name) || !builtIn ? m_types.value(m_aliases.value(name, name))
                                                  : recordOf(*builtIn);
    }

    Record arrayOf(const Record &element, std::uint64_t count)
    {
        const bool isText = isCharacter(element) && count > 1;
        requireWithinLimits(element.size * count, isText ? 1 : element.members.size() * count);
        m_work += element.members.size() * (isText ? 1 : count);
        Record array{element.size * count, element.alignment};
        if (isText)
            array.members = {{{}, {0_B, array.size}, Scalar::Char, Member::Kind::Characters}};
        else
            for (std::uint64_t index = 0; index < count; ++index)
                embed(array, element, QString("[%1]").arg(index), element.size * index);
        return array;
    }

    Declared declarator(Record type, bool needsSize)
    {
        for (skipQualifiers(); accept({"*"}); skipQualifiers()) {
            const auto kind =
                isCharacter(type) ? Member::Kind::StringPointer : Member::Kind::Pointer;
            type = recordOf(m_address);
            type.members[0].kind = kind;
        }
        if (needsSize && type.size == 0_B)
            fail(Text::tr("this type has no size here, so only a pointer to it can be a member"));
        m_work += type.members.size();
        requireWithinLimits(type.size, type.members.size());
        Declared declared{acceptName(), type};
        if (declared.name.isEmpty())
            fail(Text::tr("expected a name"));
        std::vector<std::uint64_t> lengths;
        while (accept({"["})) {
            lengths.insert(lengths.begin(), number());
            expect("]");
        }
        for (const std::uint64_t length : lengths)
            declared.type = arrayOf(declared.type, length);
        if (next().text == ":")
            fail(Text::tr("OpenCL C has no bit-fields"));
        attributes(declared.attributes);
        return declared;
    }

    std::vector<Declared> declaration(bool needsSize)
    {
        skipQualifiers();
        const bool isStruct = next().text == "struct" || next().text == "union";
        const bool isAnonymous = isStruct && m_tokens[m_at + 1].text == "{";
        const Record base = baseType();

        std::vector<Declared> all;
        if (!isStruct || (next().text != ";" && !next().text.isEmpty())) {
            do
                all.push_back(declarator(base, needsSize));
            while (accept({","}));
        } else if (isAnonymous) {
            all.push_back({{}, base});
        }
        if (!next().text.isEmpty())
            expect(";");
        return all;
    }

    std::vector<Token> m_tokens;
    std::size_t m_at = 0;
    ValueType m_address;
    QHash<QString, Record> m_types;
    QHash<QString, QString> m_aliases; // typedefs of structs that were not yet defined
    QString m_lastTag;
    Record m_last;
    int m_depth = 0;
    std::size_t m_work =
        0; // members copied, which a large type used again and again would multiply
};

} // namespace

Result<Record> parseRecord(const QString &source, Bytes pointerSize)
{
    if (source.size() > longestDeclaration)
        return failure(Text::tr("A declaration has at most %1 characters.")
                           .arg(QString::number(longestDeclaration)));
    try {
        Record record = Parser(source, pointerSize).file();
        for (Member &member : record.members)
            member.name.remove(0, 1); // the dot
        return record;
    } catch (const Mistake &mistake) {
        return failure(Text::tr("Line %1, column %2: %3.")
                           .arg(QString::number(mistake.at.line),
                                QString::number(mistake.at.column), mistake.why));
    }
}

} // namespace clmemlab
