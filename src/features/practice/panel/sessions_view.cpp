#include "features/practice/panel/sessions_view.h"

#include "features/practice/panel/results_view.h"

namespace rubik::app {

void SessionsView::close() {
  is_open_ = false;
  name_.reset();
}

bool SessionsView::go_back() { return cancel_naming() || std::exchange(is_open_, false); }

void SessionsView::begin_naming(std::optional<std::uint64_t> renamed, std::string name) {
  renamed_ = renamed;
  name_ = std::move(name);
  focuses_name_ = true;
}

void SessionsView::draw_naming() {
  kit_.heading(renamed_ ? tr("Rename the session") : tr("New session"));
  const Edit edit = kit_.text_field("##session", *name_,
                                    {.label = tr("Name of the session"),
                                     .font = Font::Body,
                                     .take_focus = std::exchange(focuses_name_, false)});
  const bool is_taken = timer_.is_name_taken(*name_, renamed_);
  const bool has_name = !is_taken && !play::tidy_session_name(*name_).empty();
  const auto clicked = kit_.buttons({{.label = renamed_ ? tr("Rename") : tr("Make it"),
                                      .look = Button::Look::Primary,
                                      .enabled = has_name,
                                      .key = "Enter"},
                                     {.label = tr("Cancel"), .key = "Esc"}});
  if (is_taken) kit_.remark(tr("Another session has that name."), Tone::Warning);
  if (edit.submitted && !has_name) focuses_name_ = true;
  if (has_name && (edit.submitted || clicked == 0U)) {
    renamed_ ? timer_.rename_session(*renamed_, *name_) : timer_.make_session(*name_);
    is_open_ = renamed_.has_value();
  } else if (clicked != 1U) {
    return;
  }
  name_.reset();
  compat::stop_typing();
}

void SessionsView::draw_row(const SessionResults& session) {
  const Palette& colours = kit_.colours();
  constexpr auto kQuiet = Button::Look::Quiet;
  const std::uint64_t id = session.record.id;
  const bool is_deleted = session.record.is_deleted;
  const Button rename{.label = tr("Rename"), .icon = Icon::Edit, .look = kQuiet, .compact = true};
  const Button remove{.label = tr("Delete"),
                      .icon = Icon::Close,
                      .look = kQuiet,
                      .enabled = timer_.can_delete_session(),
                      .tip = tr("Delete it. It can be brought back at any time."),
                      .compact = true,
                      .confirms = true};
  const Button restore{.label = tr("Bring back"), .icon = Icon::Undo, .look = kQuiet};
  const float buttons = is_deleted ? kit_.natural_width(restore)
                                   : kit_.natural_width(rename) + kit_.natural_width(remove);

  const std::string name = session.name();
  const Touch touch = kit_.touch(name, {kit_.width() - buttons, kit_.px(34)}, !is_deleted);
  const bool is_chosen = &session == &timer_.session();
  if (is_chosen || touch.hovered) {
    kit_.fill(touch.rect, is_chosen ? faded(colours.accent, 0.25F) : colours.surface_hovered, 6);
  }
  const std::string count = with_thousands(session.solves.size());
  const Rect words = touch.rect.grown(-kit_.px(8));
  const float room = words.width() - kit_.measure(count, Font::Small).x - kit_.px(8);
  kit_.write({words.low.x, words.centre().y}, kit_.fitted(name, Font::Body, room), Font::Body,
             is_deleted ? colours.muted : colours.text, {0, 0.5});
  kit_.write({words.high.x, words.centre().y}, count, Font::Small, colours.muted, {1, 0.5});
  if (touch.clicked) {
    timer_.choose_session(id);
    close();
  }
  ImGui::SameLine();
  if (is_deleted) {
    if (kit_.button(restore)) timer_.set_session_deleted(id, false);
    return;
  }
  if (kit_.button(rename)) begin_naming(id, name);
  ImGui::SameLine();
  if (kit_.button(remove)) timer_.set_session_deleted(id, true);
}

void SessionsView::draw() {
  if (name_) return draw_naming();
  if (kit_.title_row(tr("Sessions"), Font::Strong, {back_button(host_)})) {
    close();
  }
  if (kit_.buttons({{.label = tr("New session")},
                    {.label = tr("Import"),
                     .action = Action::Open,
                     .tip = tr("From csTimer or Twisty Timer")}}) == 0U) {
    begin_naming(std::nullopt, {});
  }
  draw_export_buttons(context_, log_);

  // The deleted ones come last, after a row for their heading.
  std::vector<const SessionResults*> rows;
  for (const bool is_deleted : {false, true}) {
    for (const SessionResults& session : log_.sessions()) {
      if (!session.is_on_screen() && session.record.is_deleted == is_deleted)
        rows.push_back(&session);
    }
    if (!is_deleted) rows.push_back(nullptr);
  }
  if (rows.back() == nullptr) rows.pop_back();
  kit_.list("sessions", kit_.height_left(), [&] {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows.size()), kit_.px(34));
    while (clipper.Step()) {
      for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
        if (const SessionResults* session = rows[static_cast<std::size_t>(row)]) {
          ImGui::PushID(static_cast<int>(session->record.id));
          draw_row(*session);
          ImGui::PopID();
        } else {
          const Rect line = Kit::reserve({kit_.width(), kit_.px(34)});
          kit_.write({line.low.x + kit_.px(8), line.high.y - kit_.px(4)}, tr("Deleted sessions"),
                     Font::Small, kit_.colours().muted, {0, 1});
        }
      }
    }
    ImGui::PopStyleVar();
  });
}

}  // namespace rubik::app
