#include "ui/control.hpp"

#include "core/decode.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace fulcrum::ui {
namespace {

using Anchor = Control::Anchor;

std::pair<double, double> spanOf(Anchor anchor, double low, double high, double offset, double length) {
    switch (anchor) {
    case Anchor::Start: return {low + offset, low + offset + length};
    case Anchor::Middle: return {(low + high - length) / 2 + offset, (low + high + length) / 2 + offset};
    case Anchor::End: return {high - offset - length, high - offset};
    default: return {low + offset, std::max(low + offset, high - offset)};
    }
}

} // namespace

Control::Control(Kind kind) : kind(kind), size{200, 40} {
    const Color well = Color::fromHex(0x10141D).faded(0.8);
    if (kind == Kind::Button) background = palette::blue;
    if (kind == Kind::Button || kind == Kind::Bar) align = Anchor::Middle;
    if (kind == Kind::Bar) color = palette::green;
    if (kind == Kind::Bar || kind >= Kind::List) background = well;
    if (kind >= Kind::List) border = palette::slate;
    isBold = kind == Kind::Button || kind == Kind::Bar;
}

Control::~Control() {
    for (const Ref<Control>& child : children) child->parent = nullptr;
}

void Control::add(const Ref<Control>& child) {
    child->parent = this;
    children.push_back(child);
}

void Control::layOut(const Bounds& room) {
    const auto [left, right] = spanOf(across, room.low.x, room.high.x, position.x, size.x);
    const auto [top, bottom] = spanOf(down, room.low.y, room.high.y, position.y, size.y);
    box = {{left, top}, {right, bottom}};
    for (const Ref<Control>& child : children) child->layOut(box);
}

void Control::forEach(const std::function<void(Control&)>& visit) {
    visit(*this);
    for (const Ref<Control>& child : children) child->forEach(visit);
}

bool Control::isUsable() const {
    const bool answers =
        kind == Kind::Button || kind == Kind::List || kind == Kind::Entry || (kind == Kind::Bar && command);
    return answers && isEnabled && isShown();
}

int Control::rowsShown() const {
    return static_cast<int>(std::clamp(box.size().y / rowHeight(), 1.0, 1000.0));
}

void Control::select(int index) {
    selected = std::clamp(index, -1, static_cast<int>(items.size()) - 1);
    scrollTo(selected < 0 ? firstRow : std::clamp(firstRow, selected - rowsShown() + 1, selected));
}

void Control::scrollTo(int row) {
    firstRow = std::clamp(row, 0, std::max(0, static_cast<int>(items.size()) - rowsShown()));
}

void Control::setText(std::string_view words) {
    if (kind != Kind::Entry) return void(text = words);
    text.clear();
    caret = 0;
    type(words);
}

void Control::type(std::string_view typed) {
    std::string line = validUtf8(typed);
    std::erase_if(line, [](char each) { return (each >= 0 && each < ' ') || each == '\x7F'; });
    const std::string_view fitting = truncated(line, mostBytes - text.size());
    text.insert(caret, fitting);
    caret += fitting.size();
}

void Control::edit(std::string_view key) {
    const std::size_t before = caret == 0 ? 0 : truncated(text, caret - 1).size();
    std::size_t after = std::min(caret + 1, text.size());
    while (after < text.size() && isContinuationByte(text[after])) ++after;
    if (key == "backspace") text.erase(before, caret - before);
    if (key == "delete") text.erase(caret, after - caret);
    if (key == "left" || key == "backspace") caret = before;
    if (key == "right") caret = after;
    if (key == "home") caret = 0;
    if (key == "end") caret = text.size();
}

} // namespace fulcrum::ui
