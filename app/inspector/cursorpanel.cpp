#include "inspect/wording.h"
#include "inspector/panels.h"
#include "pages/labels.h"

#include <QGridLayout>

namespace clmemlab {

QWidget *cursorPanel(Source &source, MemoryView &view, const Navigator &navigator)
{
    auto *panel = new QWidget;
    auto *grid = new QGridLayout(panel);
    grid->setVerticalSpacing(2);
    QLabel *place = plainLabel();
    grid->addWidget(place, 0, 0, 1, 6);
    std::vector<QLabel *> values;
    for (const Scalar scalar : allOf<Scalar>()) {
        const int index = static_cast<int>(scalar);
        const int column = isFloat(scalar) ? 4 : index % 2 * 2;
        const int row = 1 + (isFloat(scalar) ? index % 4 : index / 2);
        QLabel *value = values.emplace_back(plainLabel());
        value->setFont(listingFont());
        value->setAccessibleName(qText(nameOf(scalar)));
        grid->addWidget(new QLabel(qText(nameOf(scalar))), row, column, Qt::AlignRight);
        grid->addWidget(value, row, column + 1);
        grid->setColumnStretch(column + 1, 1);
    }
    grid->setRowStretch(5, 1);

    const auto refresh = [=, &source, &view, &navigator] {
        const Bytes offset = view.caretRange().offset;
        QStringList facts{Navigator::tr("Offset %1").arg(placeText(offset))};
        if (const QString index = indexText(offset, navigator.array()); !index.isEmpty())
            facts << Navigator::tr("element %1").arg(index);
        if (view.selection())
            facts << Navigator::tr("%1 selected")
                         .arg(exactSizeText(view.selection()->size).onScreen());
        place->setText(facts.join(", "));
        for (const Scalar scalar : allOf<Scalar>()) {
            const auto bytes = offset + sizeOf(scalar) <= source.size()
                                   ? knownBytes(source.peek({offset, sizeOf(scalar)}))
                                   : std::nullopt;
            values[static_cast<std::size_t>(scalar)]->setText(
                bytes ? scalarText(scalar, bitsAt(*bytes, {scalar, view.listing().bigEndian}))
                      : QString());
        }
    };
    QObject::connect(&view, &MemoryView::moved, panel, refresh);
    QObject::connect(&source, &Source::changed, panel, refresh);

    return panel;
}

} // namespace clmemlab
