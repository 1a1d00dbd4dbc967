#pragma once

#include "client/camera.hpp"
#include "editor/editor.hpp"

#include <functional>

namespace fulcrum::view {

/// The editor on the screen.
class EditorWindow {
public:
    /// `play` runs the mission with the player at that point, and throws std::runtime_error if it cannot.
    EditorWindow(editor::Editor& editor, std::function<void(Vec2)> play) : m_editor(editor), m_play(std::move(play)) {}

    /// Returns when the window closes. Throws InputError when there is no display.
    void run();

private:
    enum class Tool : std::uint8_t { Move, Rotate, Resize, Place, Polygon, Trigger, Path, Paint };

    /// Does it and, if that `isFinished`, commits. A refusal becomes the notice. Returns whether it was done.
    bool attempt(const std::function<void()>& work, bool isFinished = true);
    void save();
    void choose(Tool tool);
    void layOut();
    void obeyKeys();
    void layOutToolbar();
    void layOutFarewell();

    // In editor_panels.cpp.
    void layOutTree();
    void layOutToolOptions();
    void layOutTileKinds(const editor::Piece& layer);
    void layOutFields();
    void select(editor::NodeId node, bool isAdding);

    // In editor_stage.cpp.
    void layOutStage();
    void frameAll();
    void press(Vec2 point);
    void drag(Vec2 point);
    void finishDrawing();
    double gridStep() const;
    Vec2 snapped(Vec2 point) const;

    editor::Editor& m_editor;
    std::function<void(Vec2)> m_play;
    client::Camera m_camera;
    bool m_isFramed = false;
    bool m_wantsToClose = false;
    bool m_isClosing = false;
    std::optional<Vec2> m_playFrom;
    std::string m_notice;

    Tool m_tool = Tool::Move;
    bool m_snaps = true;
    std::string m_className = m_editor.source().isGui() ? "GuiButton" : "StaticShape";
    std::string m_datablock;
    char m_symbol = '#';
    Polygon m_drawn;
    Vec2 m_pointer; ///< Where it last was on the stage.
    std::optional<Vec2> m_dragStart;
    Vec2 m_dragged;
};

} // namespace fulcrum::view
