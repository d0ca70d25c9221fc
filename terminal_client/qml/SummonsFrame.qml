import QtQuick
import Livebank

// A frame round the whole screen while another table waits for a decision. It blinks with the seconds.
Rectangle {
    required property SummonsView view
    required property int pace

    objectName: "summons frame"
    anchors.fill: parent
    visible: view.table !== ""
    color: "transparent"
    border.width: 6
    border.color: pace && view.seconds % 2 ? "#ffd9a0" : "#f06a18"
}
