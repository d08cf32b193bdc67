#pragma once

#include <span>

#include "ui/tab.h"

namespace rubik::ui {

/// The row of tabs, the tab on show, and the buttons under it. `tabs` is in the order of TabId.
void draw_side_panel(Context& context, const Rect& area,
                     std::span<const std::unique_ptr<Tab>> tabs);

}  // namespace rubik::ui
