pragma ComponentBehavior: Bound
import QtQuick

// Rows that can be dragged, or turned a page at a time. At rest it shows only whole rows.
Item {
    id: box

    property alias rows: list.model
    readonly property alias count: list.count
    // A new title starts the list from its top.
    required property string title
    required property string up_name
    required property string down_name
    readonly property bool overflows: !(list.atYBeginning && list.atYEnd)

    function turn_page(down: bool): void {
        // The row that the edge cuts is hidden, so the next page starts with it.
        const edge = down ? list.contentY + list.height : list.contentY - 1;
        const index = list.indexAt(1, edge);
        const row = list.itemAtIndex(index);
        if (!row)
            return;
        if (row.height > list.height)
            list.contentY += (down ? 0.8 : -0.8) * list.height;
        else
            list.positionViewAtIndex(index, down ? ListView.Beginning : ListView.End);
        list.returnToBounds();
    }

    onTitleChanged: Qt.callLater(list.positionViewAtBeginning)

    ListView {
        id: list
        objectName: "rows"
        width: box.width - 68
        height: box.height
        clip: true
        boundsBehavior: Flickable.StopAtBounds

        delegate: PageRow {
            readonly property bool whole: y >= list.contentY - 1 && y + height <= list.contentY + list.height + 1

            width: list.width
            visible: whole || list.moving || height > list.height
        }
    }
    TouchButton {
        objectName: "page up"
        visible: box.overflows
        x: box.width - width
        width: 58
        height: Math.min(110, box.height / 2 - 4)
        icon: "up"
        spoken: box.up_name
        available: !list.atYBeginning
        onTouched: box.turn_page(false)
    }
    TouchButton {
        objectName: "page down"
        visible: box.overflows
        x: box.width - width
        y: box.height - height
        width: 58
        height: Math.min(110, box.height / 2 - 4)
        icon: "down"
        spoken: box.down_name
        available: !list.atYEnd
        onTouched: box.turn_page(true)
    }
}
