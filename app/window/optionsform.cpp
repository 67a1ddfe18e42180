#include "window/optionsform.h"

#include "pages/dialogs.h"
#include "pages/labels.h"
#include "report/switches.h"
#include "text/options.h"
#include "text/outcomes.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QProcess>
#include <QToolButton>

namespace clmemlab {

OptionsForm::OptionsForm(QWidget *parent)
    : QWidget(parent),
      m_budget(lineEdit(tr("Budget"), tr("a safe share"),
                        tr("The most that an experiment may hold, such as 4GiB or 2^31."))),
      m_chunk(
          lineEdit(tr("Chunk"), "1 GiB", tr("The size of the pieces in which memory is filled."))),
      m_timeout(lineEdit(tr("Timeout"), "30 s",
                         tr("How long one call may stay silent before it counts as a hang."))),
      m_label(lineEdit(tr("Label"), tr("none"), tr("Names the run in the list and in the CSV."))),
      m_variants(
          lineEdit(tr("Variants"), tr("NAME=VALUE"),
                   tr("Environment variables for the driver, with spaces between them. They run "
                      "beside an unchanged baseline, and the same name again adds a variant."))),
      m_oversubscribe(new QCheckBox(tr("Over&subscribe"))), m_echo(plainLabel())
{
    auto *kinds = new QGridLayout;
    for (const MemoryKind kind : allOf<MemoryKind>()) {
        const auto place = static_cast<int>(m_kinds.size());
        auto *box = m_kinds[kind] = new QCheckBox(kindText(kind));
        box->setChecked(true);
        box->setToolTip(Text::fromCatalogue(factsOf(kind).explanation).onScreen());
        connect(box, &QCheckBox::toggled, this, &OptionsForm::echo);
        kinds->addWidget(box, place % 3, place / 3);
    }

    auto *form = new QFormLayout(this);

    form->addRow(kinds);
    for (const auto &[name, edit] : {std::pair{tr("&Budget"), m_budget},
                                     {tr("Chun&k"), m_chunk},
                                     {tr("&Timeout"), m_timeout},
                                     {tr("&Label"), m_label}}) {
        connect(edit, &QLineEdit::textChanged, this, &OptionsForm::echo);
        form->addRow(name, edit);
    }
    form->addRow(m_variants->accessibleName(), variantRow());
    form->addRow(m_oversubscribe);
    form->addRow(m_echo);
    m_oversubscribe->setToolTip(
        tr("Go past the safe limits, up to the budget or else twice the device's memory."));
    connect(m_oversubscribe, &QCheckBox::clicked, this, &OptionsForm::confirmOversubscribing);
    echo();
}

QLayout *OptionsForm::variantRow()
{
    connect(m_variants, &QLineEdit::textChanged, this, &OptionsForm::echo);
    auto *button = new QToolButton;
    auto *menu = new QMenu(button);
    button->setText("+");
    button->setAccessibleName(tr("This driver's switches"));
    button->setToolTip(button->accessibleName());
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    menu->setToolTipsVisible(true);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const Switch &one : switchesFor(m_device))
            menu->addAction(one.obsolete ? tr("%1 (obsolete)").arg(one.setting) : one.setting, this,
                            [this, one] {
                                m_variants->setText(
                                    (m_variants->text() + ' ' + one.setting).trimmed());
                            })
                ->setToolTip(one.effect.onScreen());
        if (menu->isEmpty())
            menu->addAction(tr("No switches are known for this driver"))->setEnabled(false);
    });
    auto *row = new QHBoxLayout;
    row->addWidget(m_variants);
    row->addWidget(button);
    return row;
}

Result<Plan> OptionsForm::plan() const
{
    Plan plan{.oversubscribe = m_oversubscribe->isChecked()};
    std::erase_if(plan.kinds,
                  [this](MemoryKind kind) { return !m_kinds.value(kind)->isChecked(); });
    if (plan.kinds.empty())
        return failure(tr("Choose at least one kind of memory."));

    QStringList errors;
    const auto take = [&](const QLineEdit *edit, auto parse, auto &field) {
        if (edit->text().trimmed().isEmpty())
            return;
        if (const auto value = parse(edit->text()))
            field = *value;
        else
            errors << edit->accessibleName() + ": " + value.error();
    };
    take(m_budget, parseAmount, plan.budget);
    take(m_chunk, parseAmount, plan.chunk);
    take(m_timeout, parseTimeout, plan.timeout);
    take(
        m_variants,
        [](const QString &typed) { return parseVariants(QProcess::splitCommand(typed)); },
        plan.variants);
    return errors.isEmpty() ? Result<Plan>(plan) : failure(errors.join('\n'));
}

Text OptionsForm::summary() const
{
    const auto chosen = plan();
    if (!chosen)
        return tr("An option is not valid.");
    Texts parts;
    if (const auto budget = chosen->budget)
        parts << Text::tr("budget %1").arg(sizeText(*budget));
    if (const auto chunk = chosen->chunk)
        parts << Text::tr("chunk %1").arg(sizeText(*chunk));
    if (chosen->oversubscribe)
        parts << Text::tr("oversubscribing");
    if (chosen->kinds != Plan().kinds)
        parts << Text::tr("%1 of %2 kinds")
                     .arg(QString::number(chosen->kinds.size()),
                          QString::number(Plan().kinds.size()));
    if (!chosen->variants.empty())
        parts << Text::tr("with variants");
    if (chosen->timeout != Plan().timeout)
        parts << Text::tr("timeout %1 s").arg(numberText(chosen->timeout));
    return parts.join(", ");
}

QString OptionsForm::label() const
{
    return m_label->text().trimmed();
}

QStringList OptionsForm::state() const
{
    // In a form that every locale reads alike.
    const auto exact = [](const QLineEdit *edit) {
        const Bytes size = parseAmount(edit->text()).value_or(std::nullopt).value_or(0_B);
        return size == 0_B           ? QString()
               : size % 1_MiB == 0_B ? QString::number(size / 1_MiB) + " MiB"
                                     : QString::number(size.count);
    };
    const auto timeout = parseTimeout(m_timeout->text());
    QStringList state{exact(m_budget), exact(m_chunk),
                      timeout ? QString::number(*timeout, 'f', 1) : QString()};
    for (const QCheckBox *box : m_kinds)
        if (!box->isChecked())
            state << box->text();
    return state;
}

void OptionsForm::restore(const QStringList &state)
{
    m_budget->setText(state.value(0));
    m_chunk->setText(state.value(1));
    m_timeout->setText(state.value(2));
    for (QCheckBox *box : m_kinds)
        box->setChecked(!state.mid(3).contains(box->text()));
}

void OptionsForm::echo()
{
    const auto chosen = plan();
    m_echo->setText(chosen ? planEcho(*chosen).join('\n').onScreen() : chosen.error());
    m_echo->setVisible(!m_echo->text().isEmpty());
    emit changed();
}

void OptionsForm::confirmOversubscribing()
{
    const bool wanted = m_oversubscribe->isChecked();
    m_oversubscribe->setChecked(false);
    echo();
    if (!wanted)
        return;
    confirm(this,
            tr("Oversubscribing takes more memory than is free: up to "
               "the budget, or else twice the device's memory. "
               "It can freeze the desktop, hang the GPU or make the "
               "machine swap. Save your work first.\n\nAllow it?"),
            [this] {
                m_oversubscribe->setChecked(true);
                echo();
            });
}

} // namespace clmemlab
