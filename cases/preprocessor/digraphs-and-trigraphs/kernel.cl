%:define GLUE(a, b) a %:%: b

kernel void spell(global int *digraphs, global int *trigraphs)
<%
    digraphs<:0:> = GLUE(1, 2);
    *trigraphs = sizeof "??!";
%>
