#include <algorithm>

#include "features/drills/panel/case_views.h"
#include "i18n/words.h"

namespace rubik::app {

void CaseDetail::draw() {
  const CaseCard card = feature_.viewer.card();
  const tutor::cfop::Case& which = *card.which;
  if (std::exchange(edited_, &which) != &which) {
    text_.clear();
    fault_.reset();
  }
  draw_title(which);
  beside_case(context_, card, 96, [&] {
    kit_.caption(tr(which.group));
    kit_.text(card.recognition(), Font::Small);
  });
  draw_turn_chips(kit_, card.moves, feature_.viewer.turns_made());
  draw_transport(card);
  draw_own_algorithm(card);
  draw_times(which);
}

void CaseDetail::draw_title(const tutor::cfop::Case& which) {
  CaseViewer& viewer = feature_.viewer;
  const CaseList listed = cases_in(viewer.group, feature_.notebook.notes());
  const auto here = std::ranges::find(listed, &which);
  constexpr auto kQuiet = Button::Look::Quiet;
  const auto clicked = kit_.title_row(which.name(), Font::Strong,
                                      {{.label = tr("Previous case"),
                                        .icon = Icon::Back,
                                        .look = kQuiet,
                                        .enabled = here != listed.end() && here != listed.begin(),
                                        .compact = true},
                                       {.label = tr("Next case"),
                                        .icon = Icon::Next,
                                        .look = kQuiet,
                                        .enabled = listed.end() - here > 1,
                                        .compact = true},
                                       {.label = tr("Back to the list"),
                                        .icon = Icon::Close,
                                        .look = kQuiet,
                                        .key = context_.workspace.keys.label_of(Action::Stop),
                                        .compact = true}});
  if (clicked) viewer.open(clicked == 0U ? here[-1] : clicked == 1U ? here[1] : nullptr);
}

void CaseDetail::draw_transport(const CaseCard& card) {
  const CaseViewer& viewer = feature_.viewer;
  const std::optional<std::size_t> made =
      viewer.opened() != nullptr ? viewer.turns_made() : std::nullopt;
  kit_.buttons({{.label = tr("Turn back"),
                 .icon = Icon::Back,
                 .action = Action::Back,
                 .enabled = made > 0U,
                 .compact = true},
                {.label = viewer.is_playing() ? tr("Pause") : tr_in("playback", "Play"),
                 .icon = viewer.is_playing() ? Icon::Pause : Icon::Play,
                 .action = Action::PlayPause,
                 .look = Button::Look::Primary},
                {.label = made ? tr("Next turn") : tr("Put the case on the cube"),
                 .icon = Icon::Next,
                 .action = Action::Next,
                 .enabled = made != card.moves.size(),
                 .compact = true}});
}

void CaseDetail::draw_own_algorithm(const CaseCard& card) {
  const tutor::cfop::Case& which = *card.which;
  kit_.heading(tr("Your own algorithm"));
  const bool has_place = fault_ && fault_->line > 0;
  const Edit edit =
      kit_.text_field("##own", text_,
                      {.label = tr("Algorithm"),
                       .hint = tr("From any angle"),
                       .fault = has_place ? std::optional{fault_->range} : std::nullopt});
  if (edit.changed) fault_.reset();
  if (fault_ && has_place) {
    kit_.diagnostic(*fault_, text_);
  } else if (fault_) {
    kit_.remark(capitalised(fault_->cause), Tone::Error);
  } else if (card.is_own) {
    kit_.remark(tr("Yours is in force here, in lessons and in reviews."), Tone::Good);
  }
  std::vector<Button> row;
  if (!text_.empty()) row.push_back({.label = tr("Check and use it"), .key = "Enter"});
  const std::string usual = to_string(which.algorithm);
  if (card.is_own) row.push_back({.label = tr("Use the usual one"), .tip = usual});
  const auto clicked = kit_.buttons(row);
  if (!text_.empty() && (edit.submitted || clicked == 0U)) {
    fault_ = feature_.notebook.set_own(which, text_);
    if (fault_) return;
    text_.clear();
    compat::stop_typing();
    if (!feature_.notebook.notes().algorithms.own().contains(which.id)) {
      context_.workspace.notices.show(tr("That is the usual algorithm."));
    }
  } else if (clicked) {
    // It stays in the field, so that one click does not lose it.
    text_ = to_string(feature_.notebook.notes().algorithms.of(which));
    fault_.reset();
    feature_.notebook.use_usual(which);
  }
}

void CaseDetail::draw_times(const tutor::cfop::Case& which) {
  kit_.heading(tr("Drills"));
  bool is_chosen = feature_.has(which);
  if (kit_.toggle(tr("Chosen for drills"), is_chosen))
    feature_.notebook.choose({&which}, is_chosen);
  for (const DrillCube cube : {DrillCube::OnScreen, DrillCube::Real}) {
    const CaseRecord& record = record_of(feature_.notebook.notes().records_on(cube), which);
    if (record.tries.empty()) continue;
    const auto times = record.times();
    kit_.caption(
        sentences({cube == DrillCube::Real
                       ? tr_n("On a real cube you missed {misses} of {count} try.",
                              "On a real cube you missed {misses} of the last {count} tries.",
                              record.tries.size(), "misses"_a = record.misses())
                       : tr_n("On screen you missed {misses} of {count} try.",
                              "On screen you missed {misses} of the last {count} tries.",
                              record.tries.size(), "misses"_a = record.misses()),
                   times ? tr("You take {recognition} s to recognise it and {execution} s to solve "
                              "it; your best is {best} s in all.",
                              "recognition"_a = play::format_time(times->recognition),
                              "execution"_a = play::format_time(times->execution),
                              "best"_a = play::format_time(times->best))
                         : ""}));
  }
  if (kit_.buttons({{.label = tr("Drill this case"), .icon = Icon::Target}}))
    feature_.drill.start({&which});
}

}  // namespace rubik::app
