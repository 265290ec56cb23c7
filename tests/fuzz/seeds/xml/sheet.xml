<Styles><Style ss:ID="a"><NumberFormat ss:Format="[h]:mm"/></Style><Style ss:ID="b" ss:Parent="a"/></Styles>
<Worksheet ss:Name="S"><Table><Row><Cell ss:MergeAcross="1"><Data ss:Type="String">Score</Data></Cell></Row>
<Row ss:Index="3" ss:Span="1"><Cell ss:MergeDown="1" ss:StyleID="b"><Data ss:Type="Number">1.5</Data></Cell>
<Cell ss:Index="3"><Data ss:Type="DateTime">2021-03-04T08:30:00.000</Data><Comment><Data>a</Data></Comment></Cell></Row>
<Row><Cell ss:Formula="=1"/><Cell><Data ss:Type="Boolean">1</Data></Cell></Row></Table><Visible>SheetHidden</Visible></Worksheet>
