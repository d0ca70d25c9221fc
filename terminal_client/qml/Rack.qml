pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// The chips that a player bets with, in their tray. The chosen one stands proud, in a ring.
Rectangle {
    id: rack

    required property var chips
    required property bool open

    signal chosen(int cents)

    width: 344
    height: 76
    radius: 38
    color: "#05070b"
    border.color: Theme.rule

    Repeater {
        id: row
        model: rack.chips

        Item {
            id: slot

            required property int cents
            required property string label
            required property color colour
            required property bool chosen
            required property int index

            objectName: "chip " + cents
            x: 6 + index * width
            width: (rack.width - 12) / Math.max(1, row.count)
            height: rack.height
            z: chosen ? 1 : 0
            opacity: rack.open ? 1 : 0.35

            Rectangle {
                anchors.centerIn: chip
                visible: slot.chosen
                width: chip.width + 10
                height: width
                radius: width / 2
                color: "#05070b"
                border.color: Theme.gold
                border.width: 3
            }
            Chip {
                id: chip
                anchors.centerIn: parent
                anchors.verticalCenterOffset: slot.chosen ? -4 : 0
                width: Math.min(62, slot.width - 4) + (slot.chosen ? 8 : 0)
                color: slot.colour
                label: slot.label
            }
            Target {
                name: slot.label
                onTouched: rack.chosen(slot.cents)
            }
        }
    }
}
