import QtQuick

// One chip, of any width.
Item {
    id: chip

    property color color
    property string label

    height: width

    Painting {
        anchors.fill: parent
        kind: "chip"
        details: [String(chip.color)]
    }

    Words {
        anchors.centerIn: parent
        width: chip.width * 0.6
        text: chip.label
        size: Math.max(13, chip.width * 0.27)
        minimumPixelSize: 7
        strong: true
    }
}
