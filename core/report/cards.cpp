#include "report/cards.h"

#include "text/findings.h"
#include "text/specification.h"

namespace clmemlab {
namespace {

std::optional<Lookup> lookupOf(const Finding &finding)
{
    const Attempt attempt = finding.evidence.value_or(Attempt{});
    if (!attempt.outcome.mismatch || attempt.outcome.mismatch->actual.empty())
        return std::nullopt;
    return Lookup{Text::tr("Show the wrong bytes"),
                  attempt.subject.kind.value_or(MemoryKind::Buffer), attempt.step.size,
                  attempt.outcome.mismatch};
}

FindingCard cardOf(const Trial &trial, const Finding &finding, std::size_t place)
{
    const Experiment *experiment = experimentNamed(finding.subject.experiment);
    return {.fault = isFault(finding.id),
            .title = findingTitle(trial, finding),
            .condition = findingCondition(trial, finding),
            .advice = findingAdvice(trial, finding),
            .lookup = lookupOf(finding),
            .finding = place,
            .topic = experiment ? experiment->topic : Topic::Limits};
}

void addEvidence(FindingCard &card, const Finding &finding)
{
    card.evidence << evidenceText(finding);
    if (finding.evidence && !finding.evidence->outcome.driverText.empty())
        card.evidence
            << Text::tr("The driver printed: %1").arg(qText(finding.evidence->outcome.driverText));
    card.evidence.removeDuplicates();
}

// Buffers and SVM have different calls.
bool isSameFault(const Finding &one, const Finding &other)
{
    const auto onSvm = [](const Finding &finding) {
        return isSvm(finding.subject.kind.value_or(MemoryKind::Buffer));
    };
    return one.id == other.id && one.use == other.use && (!one.use || onSvm(one) == onSvm(other));
}

struct Shown
{
    Finding finding;
    std::size_t card;
};

} // namespace

std::vector<FindingCard> findingCards(const Trial &trial)
{
    std::vector<FindingCard> cards;
    std::vector<Shown> shown;
    for (const Finding &finding : findingsOf(trial)) {
        const auto sameCause = std::ranges::find_if(shown, [&](const Shown &other) {
            return finding.evidence && other.finding.evidence == finding.evidence;
        });
        // Two notes are each worth reading, but a fault's title says it all.
        const bool isExplained = sameCause != shown.end() && cards[sameCause->card].fault;
        std::size_t card = cards.size();
        if (!shown.empty() && isSameFault(shown.back().finding, finding))
            card = shown.back().card;
        else if (isExplained)
            card = sameCause->card;
        else
            cards.push_back(cardOf(trial, finding, shown.size()));
        if (!isExplained || sameCause->card != card)
            addEvidence(cards[card], finding);
        shown.push_back({finding, card});
    }
    for (std::size_t card = 0; card < cards.size(); ++card) {
        Texts ids;
        for (const Shown &one : shown)
            if (one.card == card)
                ids << qText(nameOf(one.finding.id));
        ids.removeDuplicates();
        cards[card].evidence << specificationText(trial.device,
                                                  shown[cards[card].finding].finding.id)
                             << Text::tr("Finding: %1").arg(ids.join(", "));
    }
    return cards;
}

void addFaults(Page &page, const Trial &trial, Topic topic)
{
    for (const FindingCard &card : findingCards(trial))
        if (card.topic == topic && card.fault)
            page.blocks.emplace_back(card);
}

} // namespace clmemlab
