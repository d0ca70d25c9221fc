import QtQuick
import Livebank

// A dark panel of the big screen, with a heading.
Lozenge {
    id: panel

    property string heading
    property real heading_width: width - 32

    radius: 16
    fill: Theme.panel
    edge: "#66a8863a"
    thickness: 1.5

    Words {
        x: 16
        y: 6
        width: panel.heading_width
        height: 36
        text: panel.heading
        size: 28
        strong: true
        color: Theme.gold
        horizontalAlignment: Text.AlignLeft
    }
}
