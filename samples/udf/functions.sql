-- Registers the sample functions for this session. Give the samples folder as --hivevar samples=DIR.
add jar ${samples}/udf/target/hivesh-udf.jar;
create temporary function checkNull as 'hivesh.udf.CheckNull';
create temporary function url_decode as 'hivesh.udf.UrlDecode';
create temporary function url_decode_naive as 'hivesh.udf.UrlDecodeNaive';
create temporary function regex_group as 'hivesh.udf.RegexGroup';
create temporary function regex_group_naive as 'hivesh.udf.RegexGroupNaive';
