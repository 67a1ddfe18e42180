#include "inspect/queries.h"
#include "inspect/records.h"
#include "inspect/values.h"
#include "inspect/wording.h"
#include "support/regions.h"
#include <QFloat16>
#include <QtEndian>
#include <rapidcheck.h>

using namespace clmemlab;

namespace {

QString layoutText(const QString &source)
{
    const auto record = parseRecord(source, 8_B);
    if (!record)
        return record.error();
    QStringList parts{QString::number(record->size.count)};
    for (const Member &member : record->members)
        parts << member.name + '@' + QString::number(member.place.offset.count);
    return parts.join(' ');
}

} // namespace

class ValuesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyValueReadsBackExactly()
    {
        QVERIFY(rc::check([](Bits any, bool bigEndian) {
            const Scalar scalar = *rc::gen::elementOf(allOf<Scalar>());
            const Bits bits = any * 0x9e3779b97f4a7c15U & allBits(scalar);
            RC_PRE(!std::isnan(numberOf(scalar, bits)));
            RC_ASSERT(parseScalar(scalarText(scalar, bits), scalar).value() == bits);
            RC_ASSERT(scalarText(scalar, bits).size() <= textWidth(scalar));
            RC_ASSERT(bitsAt(bytesOfBits(bits, {scalar, bigEndian}), {scalar, bigEndian}) == bits);
        }));
    }

    void halvesAgreeWithQt()
    {
        for (Bits bits = 0; bits <= infinityBits(Scalar::Half); ++bits) {
            QCOMPARE(numberOf(Scalar::Half, bits),
                     double{qFromUnaligned<qfloat16>(bytesOfBits(bits, {Scalar::Half}).data())});
            QCOMPARE(parseScalar(scalarText(Scalar::Half, bits), Scalar::Half).value(), bits);
        }
    }

    void floatsAreShortAndOddOnesStandOut()
    {
        QCOMPARE(scalarText(Scalar::Float, 0x3dcccccd), "0.1");
        QCOMPARE(scalarText(Scalar::Half, 0x2e66), "0.1");
        QCOMPARE(scalarText(Scalar::Bfloat16, 0x3dcd), "0.1");
        for (const Bits odd : {0x7fc00000U, 0xff800000U, 1U})
            QVERIFY(isUnusual(Scalar::Float, odd));
        QVERIFY(!isUnusual(Scalar::Float, 0) && !isUnusual(Scalar::Uint, 1));
    }

    void badValuesNameTheRange()
    {
        QVERIFY(parseScalar("256", Scalar::Uchar).error().contains("from 0 to 255"));
        QVERIFY(parseScalar("1e5", Scalar::Half).error().contains("65500"));
        QVERIFY(!parseQuery("2..1", {Scalar::Int}) && !parseQuery("nan", {Scalar::Int}));
    }

    void placesAsPeopleTypeThem()
    {
        ArrayView array{.elementSize = 4_B};
        QCOMPARE(parsePlace("2^32-16", 0_B, array).value(), 4_GiB - 16_B);
        QCOMPARE(parsePlace("-1K", 4_KiB, array).value(), 3_KiB);
        QCOMPARE(parsePlace("[512,0,3] in 1024x1024x1024", 0_B, array).value(), 2_GiB + 12_B);
        QCOMPARE(parsePlace("[0][1][0]", 0_B, array).value(), 4_KiB);
        QCOMPARE(indexText(2_GiB + 13_B, array), "[512,0,3]");
        QVERIFY(parsePlace("[0,0,1024]", 0_B, array).error().contains("from 0 to 1023"));
    }

    void structsArePaddedAsOpenClDoes()
    {
        QCOMPARE(layoutText("struct { char c; float3 v; short s[2]; };"),
                 "48 c@0 v.x@16 v.y@20 v.z@24 s[0]@32 s[1]@34");
        QCOMPARE(
            layoutText(
                "#define N 2\r\ntypedef struct __attribute__((packed)) { char c; int i[N]; } P;"),
            "9 c@0 i[0]@1 i[1]@5");
    }

    void aBadDeclarationGetsItsLineAndColumn()
    {
        QCOMPARE(layoutText("struct {\n  int a;\n  flaot b;\n};"),
                 "Line 3, column 3: “flaot” is not a known type.");
        QVERIFY(layoutText("struct { int a[1000000]; };").contains("at most 64 KiB"));
        QVERIFY(layoutText(QString("struct {").repeated(1000)).contains("nested"));
    }
};

QTEST_GUILESS_MAIN(ValuesTest)
#include "tst_values.moc"
